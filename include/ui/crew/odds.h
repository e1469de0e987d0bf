/* The chance to win the next rank, from trial fights that are played a few at a time. */
#ifndef PAYDIRT_UI_CREW_ODDS_H
#define PAYDIRT_UI_CREW_ODDS_H

#include "game/model/game.h"

/* Starts zeroed. */
typedef struct {
    Matchup matchup; /* that the trials are of */
    Trials trials;
    bool known;
    double chance; /* the last one that was worked out in full */
} Odds;

/* Does about a millisecond's work, and says whether the chance is up to date. */
bool odds_update(Odds *odds, const Game *game);

#endif
