/* The recruits and their rivals. */
#ifndef PAYDIRT_GAME_MODEL_CREW_CONTENT_H
#define PAYDIRT_GAME_MODEL_CREW_CONTENT_H

#include "base/entry.h"
#include "game/model/crew/fighter.h"
#include "game/model/effect.h"

enum {
    MAX_RECRUITS = 32,
    MAX_RIVAL_CREWS = 40,
    MAX_RIVAL_NAMES = 100,
    PORTRAIT_WIDTH = 9,
    PORTRAIT_HEIGHT = 4
};

typedef enum { ROLE_DRILLER, ROLE_BLASTER, ROLE_SURVEYOR, ROLE_SHORER, ROLE_MEDIC, ROLE_COUNT } Role;

/* The four plain effects of the crew on the mine. */
typedef enum { KNACK_SWINGS, KNACK_YIELD, KNACK_LUCK, KNACK_STAMINA, KNACK_COUNT } Knack;

typedef struct {
    Entry entry;
    const char *short_name;
    Role role;
    Attributes base; /* at level 1 */
    double price;    /* in crystals; 0 for one who joins through the story */
    Condition joins; /* when such a one does */
    const char *trait_name;
    EffectList trait;
    Move move;
    const char *portrait[PORTRAIT_HEIGHT];
    int colour; /* of 256 */
} RecruitInfo;

typedef struct {
    double knack_worth[KNACK_COUNT]; /* what a new, bare specialist adds to each effect */
    double rival_strength;           /* of the first rank's, against a new recruit's */
    double rival_growth;             /* multiplies that at each rank */
    double crystals_per_rank;        /* an hour */
} CrewTuning;

typedef struct {
    RecruitInfo recruits[MAX_RECRUITS];
    Entry rival_crews[MAX_RIVAL_CREWS]; /* they share the ladder evenly, weakest first */
    const char *rival_names[MAX_RIVAL_NAMES];
    int recruit_count, rival_crew_count, rival_name_count;
    CrewTuning tuning;
} CrewContent;

extern const char *const ROLE_IDS[ROLE_COUNT];
extern const char *const KNACK_IDS[KNACK_COUNT];

#endif
