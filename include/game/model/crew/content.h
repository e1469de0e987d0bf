/* The recruits and their rivals. */
#ifndef PAYDIRT_GAME_MODEL_CREW_CONTENT_H
#define PAYDIRT_GAME_MODEL_CREW_CONTENT_H

#include "base/entry.h"
#include "game/model/crew/trick.h"
#include "game/model/effect.h"

enum {
    MAX_RECRUITS = 32,
    CHAMPION_COUNT = 20,
    RANKS_PER_CHAMPION = 10,
    LADDER_RANKS = RANKS_PER_CHAMPION * CHAMPION_COUNT,
    MAX_RIVAL_CREWS = 40,
    MAX_RIVAL_NAMES = 100,
    PORTRAIT_WIDTH = 9,
    PORTRAIT_HEIGHT = 4
};

typedef struct {
    Entry entry;
    const char *short_name;
    Role role;
    Attributes base;  /* at level 1 */
    double price;     /* in crystals; 0 for one who joins through the story */
    Condition joins;  /* when such a one does */
    int after_worlds; /* how many worlds must be left before they can be hired */
    Move move;
    const char *portrait[PORTRAIT_HEIGHT];
    int colour; /* of 256 */
} RecruitInfo;

/* A champion leads the rivals at every tenth rank. */
typedef struct {
    const char *name;
    double strength; /* of their whole side, against that of an ordinary rank */
    Trick trick;
} Champion;

typedef struct {
    double first_crystals;                     /* that the first recruit brings */
    double promotion_price, promotion_growth;  /* in crystals, and what multiplies that each time */
    double promotion_work, promotion_strength; /* what each adds on the board, and in a fight */
    double rival_strength;                     /* of the first rank's, against a new recruit's */
    double rival_growth;                       /* multiplies that at each rank */
    double crystals_per_rank;                  /* an hour */
} CrewTuning;

typedef struct {
    RecruitInfo recruits[MAX_RECRUITS];
    Entry rival_crews[MAX_RIVAL_CREWS]; /* they share the ladder evenly, weakest first */
    const char *rival_names[MAX_RIVAL_NAMES];
    Champion champions[CHAMPION_COUNT];
    int recruit_count, rival_crew_count, rival_name_count;
    CrewTuning tuning;
} CrewContent;

#endif
