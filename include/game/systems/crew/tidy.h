/* Tidying the bag in one go. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_TIDY_H
#define PAYDIRT_GAME_SYSTEMS_CREW_TIDY_H

#include "game/systems/system.h"

extern const System TIDY_SYSTEM;

#endif
