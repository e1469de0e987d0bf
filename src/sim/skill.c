#include "sim/skill.h"

const char *const SKILL_IDS[SKILL_COUNT] = {"careful", "careless", "advised"};
