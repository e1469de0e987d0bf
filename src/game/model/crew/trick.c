#include "game/model/crew/trick.h"

#include "base/set.h"

const char *const PLOY_IDS[PLOY_COUNT] = {"guard", "dodge", "thorns", "fury", "rage",
                                          "drain", "fumes", "daze",   "mend", "hurry"};

bool trick_rule_is_answered(const TrickRule *rule, Role role, const Move *move) {
    return set_has(rule->spares, (int)role) || set_has(rule->broken_by, (int)move->rider);
}

double ploy_limit(Ploy ploy) {
    const bool is_share = ploy == PLOY_GUARD || ploy == PLOY_DODGE || ploy == PLOY_FUMES ||
                          ploy == PLOY_DAZE || ploy == PLOY_MEND;
    return is_share ? 0.9 : 5;
}
