/* Away production: the pure method, in jumps from one change to the next. */
#ifndef PAYDIRT_GAME_ENGINE_AWAY_H
#define PAYDIRT_GAME_ENGINE_AWAY_H

#include "game/model/game.h"

/* A gap longer than this, in a running game, is an absence. */
enum { AWAY_GAP_SECONDS = 60 };

void away_advance(Game *game, double seconds);
/* Records that the state stands for `now`. Call it before each save. An unset clock is not recorded. */
void away_stamp(Game *game, double now);

/* False before 2020: a machine that has not been told the time. */
bool away_clock_is_set(double now);
/* Of a gap between two readings of the wall clock, what a clock that went back has not had paid already. */
double away_seconds_unpaid(const Game *game, double from, double to);
/* That, from the state's timestamp to `now`; 0 where either is unset, or the clock went back. */
double away_seconds_owed(const Game *game, double now);

/* away_advance in parts, for a caller that may have to stop. The first returns the ticks to run. The second
 * runs to the next change, or returns false where that lies beyond them, so its steps are the same however
 * long the absence goes on. The third then runs what is left. */
int64_t away_begin(Game *game, double seconds);
bool away_to_next_change(Game *game, int64_t *ticks_left);
void away_finish(Game *game, int64_t ticks_left);

/* The pure method for `ticks`, with no look at the changes within them: the step that away_advance takes. */
void away_step(Game *game, int64_t ticks);

#endif
