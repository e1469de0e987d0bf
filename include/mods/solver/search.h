/* Decides what to work on next, and keeps the best assignment and the lowest bound. */
#ifndef PAYDIRT_MODS_SOLVER_SEARCH_H
#define PAYDIRT_MODS_SOLVER_SEARCH_H

#include "mods/solver/haggle.h"
#include "mods/solver/polish.h"

typedef enum { PHASE_SURVEY, PHASE_PRICE, PHASE_HAGGLE, PHASE_POLISH } Phase;

typedef struct {
    Market market;
    Shortlists lists;
    Prices prices;
    Haggle *haggle;
    Polish *polish;
    Loadout *best; /* by buyer, as the next is */
    Loadout *draft;
    Worth best_worth;
    Worth bound;
    Phase phase;
    int turn; /* within the phase */
    int surveys;
    int drafts;
    int surveys_left;
} Search;

Search *search_create(const Problem *problem);
void search_free(Search *search);

bool search_finished(const Search *search);
/* Does a little, and adds it to the market's work. */
void search_step(Search *search);

#endif
