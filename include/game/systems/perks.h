/* Perks: bought with renown, for good. */
#ifndef PAYDIRT_GAME_SYSTEMS_PERKS_H
#define PAYDIRT_GAME_SYSTEMS_PERKS_H

#include "game/systems/system.h"

extern const System PERKS_SYSTEM;

#endif
