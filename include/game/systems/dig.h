/* The dig. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_H
#define PAYDIRT_GAME_SYSTEMS_DIG_H

#include "game/systems/system.h"

extern const System DIG_SYSTEM;

#endif
