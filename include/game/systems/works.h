/* A world's works, which are built level by level with scrap or crystals. */
#ifndef PAYDIRT_GAME_SYSTEMS_WORKS_H
#define PAYDIRT_GAME_SYSTEMS_WORKS_H

#include "game/systems/system.h"

extern const System WORKS_SYSTEM;

/* It belongs to this world, whether or not it is open yet. */
bool work_is_here(const Game *game, int work);
/* Of its next level. */
Price work_price(const Game *game, int work);
/* The one that takes the least share of what the player has, if that is at most `share`; else NONE. */
int work_within(const Game *game, double share);

#endif
