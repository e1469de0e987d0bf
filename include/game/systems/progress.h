/* What unfolds by itself: features, new kinds of rig and achievements. */
#ifndef PAYDIRT_GAME_SYSTEMS_PROGRESS_H
#define PAYDIRT_GAME_SYSTEMS_PROGRESS_H

#include "game/systems/system.h"

extern const System PROGRESS_SYSTEM;

/* Opens the feature if that is due, and says whether it did. */
bool progress_open(Game *game, Feature feature);
void progress_show_rigs(Game *game);
void progress_award_achievements(Game *game);

#endif
