#include "game/model/crew/content.h"

const char *const ROLE_IDS[ROLE_COUNT] = {"driller", "blaster", "surveyor", "shorer", "medic"};
const char *const KNACK_IDS[KNACK_COUNT] = {"swings", "yield", "luck", "stamina"};
