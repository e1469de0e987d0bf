/* Glints, and the timed effects that they and the parlour's meter start. */
#ifndef PAYDIRT_GAME_ECONOMY_GLINTS_H
#define PAYDIRT_GAME_ECONOMY_GLINTS_H

#include "game/command.h"

/* Of a kind of glint's timed effects; 0 while they are not running. */
double buff_seconds_left(const Game *game, int kind);
/* Until the first of those that are running ends; 0 if none is. */
double buffs_seconds_left(const Game *game);

/* Brings the first glint soon after they open. */
void glints_begin(Game *game);
/* Gives what a full meter gives. */
void glints_reward_meter(Game *game);
void glints_pass_second(Game *game);
double glints_next_change(const Game *game);

Verdict glints_check_take(const Game *game, Command command);
void glints_take(Game *game, Command command);

#endif
