/* Plain questions about the state that several systems ask. */
#ifndef PAYDIRT_GAME_MODEL_QUERIES_H
#define PAYDIRT_GAME_MODEL_QUERIES_H

#include "game/model/game.h"

double renown_unspent(const Game *game);
/* What that much renown multiplies all output by. */
double renown_factor(const Content *content, double renown);
/* A sale lasts until the new claim has its charter. */
bool charter_is_due(const Game *game);

/* Returns the seconds left of a kind of glint's timed effects, or 0. */
double buff_seconds_left(const Game *game, int kind);
/* Returns the seconds until the first running timed effect ends, or 0. */
double buffs_seconds_left(const Game *game);

int roster_size(const Game *game);
bool roster_has(const Game *game, int recruit);
/* Returns the set of recruits who fight. */
uint32_t ladder_five(const Game *game);

/* Returns a lower bound on the seconds until an amount has grown by `missing`, where rounding can put it
 * ahead by `slack`. */
double earliest_seconds(double missing, double slack, double rate);

/* These sum over all worlds. */
double lifetime_earnings(const Game *game);
double lifetime_renown(const Game *game);

/* Returns the player's notation, or exponents for good once the game nears the last of the short names, so
 * that no column mixes the two. */
Notation game_notation(const Game *game);

#endif
