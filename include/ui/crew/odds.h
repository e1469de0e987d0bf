/* The chance to win the next rank, from trial fights that are played a few at a time. */
#ifndef PAYDIRT_UI_CREW_ODDS_H
#define PAYDIRT_UI_CREW_ODDS_H

#include "game/model/game.h"

enum { ODDS_TRIALS = 4000 };

/* Starts zeroed. */
typedef struct {
    Team crew;
    int rank;
    Trials trials;
    bool known;
    double chance; /* the last one that was worked out in full */
} Odds;

/* Does about a millisecond's work for the five with these profiles. Says whether the chance is up to date. */
bool odds_update(Odds *odds, const Game *game, const Profile *profiles);
/* "62%", "under 1%", or "…" before it is known. */
Label odds_label(const Odds *odds);

#endif
