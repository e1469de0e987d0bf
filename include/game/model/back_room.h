/* The back room's part of the saved state. */
#ifndef PAYDIRT_GAME_MODEL_BACK_ROOM_H
#define PAYDIRT_GAME_MODEL_BACK_ROOM_H

#include "game/model/fields.h"

typedef struct {
    int stake;
} BackRoomState;

extern const FieldList BACK_ROOM_FIELDS;

#endif
