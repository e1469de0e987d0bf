/* The chance to win the next rank, from trial fights that are played a few at a time. */
#ifndef PAYDIRT_UI_CREW_ODDS_H
#define PAYDIRT_UI_CREW_ODDS_H

#include "game/model/game.h"

/* Starts zeroed. */
typedef struct {
    Matchup matchup; /* that the trials are of */
    Trials trials;
} Odds;

/* Does about a millisecond's work, and says whether all the trials are played. */
bool odds_update(Odds *odds, const Game *game);

#endif
