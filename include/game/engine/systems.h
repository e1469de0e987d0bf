/* The one ordered list of systems. */
#ifndef PAYDIRT_GAME_ENGINE_SYSTEMS_H
#define PAYDIRT_GAME_ENGINE_SYSTEMS_H

#include "game/systems/system.h"

/* Ends with NULL. */
extern const System *const SYSTEMS[];

#define FOR_EACH_SYSTEM(system) \
    for (const System *const *at_ = SYSTEMS, *(system); ((system) = *at_) != NULL; at_++)

void systems_catch_up(Game *game);
/* Opens the features and shows the rigs that are due. It is cheap enough for every click. */
void systems_unfold(Game *game);

#endif
