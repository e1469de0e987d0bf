/* A fighter's attributes and move. */
#ifndef PAYDIRT_GAME_MODEL_CREW_FIGHTER_H
#define PAYDIRT_GAME_MODEL_CREW_FIGHTER_H

#include <stdbool.h>

typedef enum { ROLE_DRILLER, ROLE_BLASTER, ROLE_SURVEYOR, ROLE_SHORER, ROLE_MEDIC, ROLE_COUNT } Role;

/* The 14 stats of mods, once flat and percentage bonuses are applied to a base. Chances are fractions. */
typedef enum {
    ATTRIBUTE_SPEED,
    ATTRIBUTE_OFFENSE,
    ATTRIBUTE_CRIT_CHANCE,
    ATTRIBUTE_CRIT_DAMAGE,
    ATTRIBUTE_POTENCY,
    ATTRIBUTE_HEALTH,
    ATTRIBUTE_PROTECTION,
    ATTRIBUTE_DEFENSE,
    ATTRIBUTE_TENACITY,
    ATTRIBUTE_COUNT
} Attribute;

typedef struct {
    double of[ATTRIBUTE_COUNT];
} Attributes;

typedef enum {
    REACH_FOE,
    REACH_ALL_FOES,
    REACH_SELF,
    REACH_WEAKEST_ALLY,
    REACH_ALL_ALLIES,
    REACH_COUNT
} Reach;

/* What a move does besides damage. Those before STATUS_LASTING_COUNT last for some turns. */
typedef enum {
    STATUS_STUN,
    STATUS_SLOW,
    STATUS_BLEED,
    STATUS_EXPOSE,
    STATUS_WEAKEN,
    STATUS_RALLY,
    STATUS_TAUNT,
    STATUS_KNOCKBACK,
    STATUS_HEAL,
    STATUS_SHIELD,
    STATUS_HASTE,
    STATUS_COUNT,
    STATUS_LASTING_COUNT = STATUS_KNOCKBACK
} StatusEffect;

typedef struct {
    const char *name;
    Reach reach;
    double power; /* on foes, in plain blows; on allies, as a share of the user's health or of a turn */
    StatusEffect status;
    int every; /* it is used on every nth turn */
} Move;

typedef struct {
    const char *name;
    int recruit; /* the recruit that it is, or that a rival takes after */
    Attributes attributes;
    const Move *move;
    Role role;
} Fighter;

extern const char *const ROLE_IDS[ROLE_COUNT];
extern const char *const ATTRIBUTE_IDS[ATTRIBUTE_COUNT];
extern const char *const REACH_IDS[REACH_COUNT];
extern const char *const STATUS_IDS[STATUS_COUNT];

bool attribute_is_fraction(Attribute attribute);
bool reach_is_hostile(Reach reach);
bool status_is_hostile(StatusEffect status);

/* Multiplies offense, health and protection, and so might. */
void attributes_strengthen(Attributes *attributes, double strength);
/* Returns what defense divides damage by. */
double attributes_armour(const Attributes *attributes);
/* Returns one figure for worth in a fight, about 100 for a new recruit. It leaves out their move. */
double attributes_might(const Attributes *attributes);

#endif
