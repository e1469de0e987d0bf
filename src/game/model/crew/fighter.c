#include "game/model/crew/fighter.h"

#include <math.h>

const char *const ROLE_IDS[ROLE_COUNT] = {"driller", "blaster", "surveyor", "shorer", "medic"};
const char *const ATTRIBUTE_IDS[ATTRIBUTE_COUNT] = {"speed",       "offense", "crit_chance",
                                                    "crit_damage", "potency", "health",
                                                    "protection",  "defense", "tenacity"};
const char *const REACH_IDS[REACH_COUNT] = {"foe", "all_foes", "self", "weakest_ally", "all_allies"};
const char *const STATUS_IDS[STATUS_COUNT] = {"stun",  "slow",      "bleed", "expose", "weaken", "rally",
                                              "taunt", "knockback", "heal",  "shield", "haste"};

static const double DEFENSE_THAT_HALVES = 400;

bool attribute_is_fraction(Attribute attribute) {
    return attribute == ATTRIBUTE_CRIT_CHANCE || attribute == ATTRIBUTE_CRIT_DAMAGE ||
           attribute == ATTRIBUTE_POTENCY || attribute == ATTRIBUTE_TENACITY;
}

bool reach_is_hostile(Reach reach) {
    return reach == REACH_FOE || reach == REACH_ALL_FOES;
}

bool status_is_hostile(StatusEffect status) {
    return status < STATUS_RALLY || status == STATUS_KNOCKBACK;
}

void attributes_strengthen(Attributes *attributes, double strength) {
    attributes->of[ATTRIBUTE_OFFENSE] *= strength;
    attributes->of[ATTRIBUTE_HEALTH] *= strength;
    attributes->of[ATTRIBUTE_PROTECTION] *= strength;
}

double attributes_armour(const Attributes *attributes) {
    return 1 + attributes->of[ATTRIBUTE_DEFENSE] / DEFENSE_THAT_HALVES;
}

/* A fight is decided by damage a second times hit points, and the root of that product adds up over a team.
 * Speed counts for a quarter more, since whoever acts first lands a move first. */
double attributes_might(const Attributes *attributes) {
    static const double SCALE = 29; /* makes a new recruit about 100 */
    const double *of = attributes->of;
    const double pace = of[ATTRIBUTE_SPEED] / 100;
    const double damage =
        of[ATTRIBUTE_OFFENSE] * (1 + fmin(of[ATTRIBUTE_CRIT_CHANCE], 1) * (of[ATTRIBUTE_CRIT_DAMAGE] - 1));
    const double hit_points =
        (of[ATTRIBUTE_HEALTH] + of[ATTRIBUTE_PROTECTION]) * attributes_armour(attributes);
    const double status_factor = (1 + of[ATTRIBUTE_POTENCY] / 5) * (1 + of[ATTRIBUTE_TENACITY] / 5);
    return sqrt(pace * sqrt(sqrt(pace)) * damage * hit_points * status_factor) / SCALE;
}
