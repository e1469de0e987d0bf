/* The back room. */
#ifndef PAYDIRT_GAME_SYSTEMS_BACK_ROOM_H
#define PAYDIRT_GAME_SYSTEMS_BACK_ROOM_H

#include "game/systems/system.h"

extern const System BACK_ROOM_SYSTEM;

#endif
