/* Outfit: the optimiser, which shares out the mods among the whole crew. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_OUTFIT_H
#define PAYDIRT_GAME_SYSTEMS_CREW_OUTFIT_H

#include "game/systems/system.h"

extern const System OUTFIT_SYSTEM;

/* Shares out the bag afresh, where that gains. It never lowers the haul, and never breaks up a picked set. */
void outfit_crew(Game *game);
/* Does a COMMAND_PICK_SET that is allowed. */
void outfit_pick(Game *game, Command command);

/* Fills `counts`, by shape, with how many mods of the set the bag holds. */
void outfit_count_shapes(const Game *game, ModSet set, int *counts);
/* How many of the mods for a set a recruit can have, once those who wear it already have theirs. */
int outfit_mods_toward(const Game *game, int recruit, ModSet set);

#endif
