/* The best legal assignment so far. */
#ifndef PAYDIRT_MODS_SOLVER_RECORD_H
#define PAYDIRT_MODS_SOLVER_RECORD_H

#include "mods/solver/market.h"

typedef struct {
    Loadout *loadouts; /* by buyer, as the next is */
    Worth *worths;
    int *holders; /* by item: a buyer, or NO_TOON */
    Worth total;
    int *groups; /* room for record_merge, by buyer, as the next is */
    Worth *gains;
} Record;

/* Starts with what is worn. */
Record record_create(const Market *market);
void record_free(Record *record);

/* Takes from another legal assignment each group of changes that stands alone and gains. Says whether any
 * did. */
bool record_merge(Record *record, Market *market, const Loadout *draft);

#endif
