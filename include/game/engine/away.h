/* Away production: the pure method, in jumps from one change to the next. */
#ifndef PAYDIRT_GAME_ENGINE_AWAY_H
#define PAYDIRT_GAME_ENGINE_AWAY_H

#include "game/model/game.h"

/* A gap longer than this, in a running game, is an absence. */
enum { AWAY_GAP_SECONDS = 60 };

typedef struct {
    double seconds;
    bool paid; /* false where the setting is off */
    double ores[MAX_ORES];
    double earned;       /* the value of that ore, and contracts' premiums */
    double money_before; /* and after: foremen may have spent it */
    double money_after;
    Activity activity;
    double tallies[TALLY_COUNT]; /* how much each grew: contracts, claims, renown, ranks, mods... */
    int achievements;
    double crystals;
} AwayReport;

/* Carries the game forward. `report` may be NULL. */
void away_advance(Game *game, double seconds, AwayReport *report);
/* Pays for the time from the state's timestamp to `now` (seconds since 1970), and stamps it. */
void away_catch_up(Game *game, double now, AwayReport *report);
/* Records that the state stands for `now`. Call it before each save. An unset clock is not recorded. */
void away_stamp(Game *game, double now);

/* The pure method for `ticks`, with no look at the changes within them: the step that away_advance takes. */
void away_step(Game *game, int64_t ticks);

#endif
