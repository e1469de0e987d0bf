/* The mine function. Every unit of ore that is mined comes out of it. */
#ifndef PAYDIRT_MINE_MINE_H
#define PAYDIRT_MINE_MINE_H

#include "base/rng.h"

typedef struct {
    const char *name;
    double chance; /* from 0 to 1 */
    int slot;      /* its place among the pure method's remainders */
} Ore;

/* How much of one ore `count` swings bring up. */
typedef struct {
    double (*roll)(void *context, const Ore *ore, double count);
    void *context;
} MineMethod;

enum { MINE_DEFAULT_COUNT = 1, MINE_DEFAULT_ORE_COUNT = 3 };

/* Iron, copper and gold. */
extern const Ore MINE_DEFAULT_ORES[MINE_DEFAULT_ORE_COUNT];

/* Fills `amounts`, one for each ore, in order. Where `ores` is NULL, it takes the default ones.
 * The count and the amounts are kept within [0, AMOUNT_MAX]. */
void mine(double count, MineMethod method, const Ore *ores, int ore_count, double *amounts);

/* The default method: one roll, for the whole count or nothing. */
MineMethod mine_random(Rng *rng);

/* The sum of `count` separate rolls of 1, in constant time. A fraction of a swing is dropped. */
MineMethod mine_batch(Rng *rng);

/* Chance times count, to the nearest whole number, halves up. The count may have a fraction.
 * Unless `remainders` is NULL, what rounding leaves over is kept in remainders[ore->slot], from -0.5 to 0.5,
 * and counts toward the next call. */
MineMethod mine_pure(double *remainders);

#endif
