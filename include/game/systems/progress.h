/* What unfolds by itself: features, new kinds of rig and achievements. */
#ifndef PAYDIRT_GAME_SYSTEMS_PROGRESS_H
#define PAYDIRT_GAME_SYSTEMS_PROGRESS_H

#include "game/systems/system.h"

extern const System PROGRESS_SYSTEM;

/* The first kind of rig that is not shown yet is near enough to be. */
bool progress_rig_is_in_sight(const Game *game);
void progress_award_achievements(Game *game);

#endif
