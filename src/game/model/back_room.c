#include "game/model/back_room.h"

static const Field BACK_ROOM_ROWS[] = {{AT(BackRoomState, stake), AS_INT(0, 99)}};
const FieldList BACK_ROOM_FIELDS = FIELD_LIST_OF(BACK_ROOM_ROWS);
