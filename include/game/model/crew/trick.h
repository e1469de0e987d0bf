/* A champion's trick: one or two rules that bend a fight, each with an answer. */
#ifndef PAYDIRT_GAME_MODEL_CREW_TRICK_H
#define PAYDIRT_GAME_MODEL_CREW_TRICK_H

#include "game/model/crew/fighter.h"

#include <stdint.h>

enum { MAX_TRICK_RULES = 2 };

typedef enum {
    /* These affect one of the crew at a time, and so can spare a role. */
    BOSS_GUARD,  /* rivals take this share less damage */
    BOSS_DODGE,  /* this share of blows miss them */
    BOSS_THORNS, /* this share of a blow comes back */
    BOSS_FURY,   /* rivals hit this much harder */
    BOSS_RAGE,   /* the same, for each turn that they have taken */
    BOSS_DRAIN,  /* they are healed by this share of their blows */
    BOSS_FUMES,  /* the crew lose this share of health and protection on each turn */
    BOSS_DAZE,   /* they lose this share of their turns */
    /* These affect the rivals, so only a move can answer them. */
    BOSS_MEND,  /* rivals get back this share of health and protection on each turn */
    BOSS_HURRY, /* they are this much faster */
    BOSS_COUNT,
    BOSS_SPARING_COUNT = BOSS_MEND
} BossModifier;

typedef struct {
    BossModifier modifier;
    double amount;
    uint32_t spares;    /* a set of roles */
    uint32_t broken_by; /* a set of status effects, */
    int breaks_after;   /* and how many of the crew's moves must land one */
} TrickRule;

typedef struct {
    const char *name, *text;
    int rule_count;
    TrickRule rules[MAX_TRICK_RULES];
} Trick;

extern const char *const BOSS_IDS[BOSS_COUNT];

/* Says whether the rule spares this role, or this move helps to break it. */
bool trick_rule_is_answered(const TrickRule *rule, Role role, const Move *move);
/* Returns the largest amount that content may give it, so that enough might always wins. */
double boss_modifier_limit(BossModifier modifier);

#endif
