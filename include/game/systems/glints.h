/* Glints, and the timed effects that they and the parlour's meter start. */
#ifndef PAYDIRT_GAME_SYSTEMS_GLINTS_H
#define PAYDIRT_GAME_SYSTEMS_GLINTS_H

#include "game/systems/system.h"

extern const System GLINTS_SYSTEM;

/* Gives what a full meter gives. */
void glints_reward_meter(Game *game);
/* Gives a glint at once, as if it had been taken. */
void glints_uncover(Game *game);
void glints_start_frenzy(Game *game);

#endif
