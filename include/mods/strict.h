/* Outfits toons in strict order of priority. No toon gives up score for a later one, nor for a later one's
 * restrictions; but where it has several best loadouts, it takes the one that leaves the later toons most.
 * Like the optimiser it works in steps, and reads no clock. */
#ifndef PAYDIRT_MODS_STRICT_H
#define PAYDIRT_MODS_STRICT_H

#include "mods/optimiser.h"

typedef struct Strict Strict;

/* The problem must outlive it. */
Strict *strict_create(const Problem *problem);
void strict_free(Strict *strict);

void strict_step(Strict *strict, int64_t work);
/* Whether more work can change nothing. Where ties are many, it may finish with no proof. */
bool strict_finished(const Strict *strict);
bool strict_is_proven(const Strict *strict);
/* As a share of the bound. Infinite until every toon has had its turn. */
double strict_gap(const Strict *strict);

/* Ends the search, and spares moves for at most that share of each toon's score. */
void strict_spare_moves(Strict *strict, double share);
/* The best so far. Its bound is the sum of the most that each toon could net from the mods that those before
 * it leave, or were found able to leave; with a proof, that is all they can leave. Its arrays last until the
 * next call of this function or of strict_free. */
Outfit strict_best(Strict *strict);

/* An optimiser that goes on from the best so far, where each toon may fall that share below its score. The
 * same restrictions are kept, and a stat that a limit refers to keeps its value. A share of 1 sets no floor,
 * and tries again the restrictions that gave way. The gap must be finite. */
Optimiser *strict_trade(Strict *strict, double share);

#endif
