/* One pass through the toons in strict order. In its turn a toon keeps each restriction that can be met, and
 * then takes its best loadout, of all that the earlier toons can leave it at no loss. */
#ifndef PAYDIRT_MODS_SOLVER_TURNS_H
#define PAYDIRT_MODS_SOLVER_TURNS_H

#include "mods/solver/seating.h"

typedef struct {
    /* As it is settled: a toon that has had its turn asks for what it kept, in absolute limits, and its
     * pledge. */
    Problem problem;
    Toon *toons;
    const Toon *asked;
    Market market;
    Seating seating;
    int *buyers;      /* by rank */
    Loadout *settled; /* by toon: its mods at the end of its turn */
    int *tested_in;   /* by item: one more than the rank whose turn last tried to free it */
    int next_rank;
    int64_t allowance; /* of work for the ties in one turn */
    double net_score;  /* of the turns so far */
    double shortfall;  /* what their searches left unproven */
    bool is_proven;
} Turns;

/* The problem must outlive it. */
Turns *turns_create(const Problem *problem, int64_t allowance);
void turns_free(Turns *turns);

bool turns_finished(const Turns *turns);
void turns_take_next(Turns *turns);
/* Of two finished passes: whether the first toon for whom they differ does better in `turns`. */
bool turns_beat(const Turns *turns, const Turns *other);

#endif
