#include "game/model/crew/trick.h"

#include "base/set.h"

const char *const BOSS_IDS[BOSS_COUNT] = {"guard", "dodge", "thorns", "fury", "rage",
                                          "drain", "fumes", "daze",   "mend", "hurry"};

bool trick_rule_is_answered(const TrickRule *rule, Role role, const Move *move) {
    return set_has(rule->spares, (int)role) || set_has(rule->broken_by, (int)move->status);
}

double boss_modifier_limit(BossModifier modifier) {
    const bool is_share = modifier == BOSS_GUARD || modifier == BOSS_DODGE || modifier == BOSS_FUMES ||
                          modifier == BOSS_DAZE || modifier == BOSS_MEND;
    return is_share ? 0.9 : 5;
}
