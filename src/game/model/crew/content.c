#include "game/model/crew/content.h"

const char *const ROLE_IDS[ROLE_COUNT] = {"driller", "blaster", "surveyor", "shorer", "medic"};
