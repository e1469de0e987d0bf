/* What stats and mods are worth to each recruit, taken from the same rules that pay for them. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_APPRAISAL_H
#define PAYDIRT_GAME_SYSTEMS_CREW_APPRAISAL_H

#include "game/model/game.h"

/* Of an aim's measure: a smaller gain would show as 0%, and is not worth a move or any scrap. */
#define LEAST_GAIN 5e-5

/* A weight is what one unit of a stat adds: to the logarithm of income, to that of the five's might, or to
 * the score by the player's own weights. */
typedef struct {
    double per_unit[MAX_RECRUITS][STAT_COUNT];
} AimWeights;

/* Where the crew has these profiles. */
void weights_derive(AimWeights *weights, const Game *game, Aim aim, const Profile *profiles);
/* The true figure that an aim's weights are the slopes of. */
double aim_measure(const Game *game, Aim aim, const Profile *profiles);
/* The mine's weights for a recruit, on the scale of the player's own. */
Wishes wishes_for_mine(const Game *game, int recruit);

typedef struct {
    int secondary; /* NONE where none gains, or the mod is spare */
    double gain;
} Reroll;

/* The secondary whose reroll would gain its wearer most, on average. */
Reroll weights_best_reroll(const AimWeights *weights, const Item *item);

/* Sizes up any number of mods against what is worn now. */
typedef struct {
    AimWeights weights;
    bool in_use[MAX_RECRUITS];
    double slot_worth[MAX_RECRUITS][SHAPE_COUNT]; /* of the worn mod, with the set bonus that needs it */
    double set_worth[MAX_RECRUITS][SHAPE_COUNT][SET_COUNT]
                    [2];             /* of one more of a set: below level 15, and at it */
    double roll_worth[MAX_RECRUITS]; /* of a secondary that is still hidden */
} Appraisal;

typedef struct {
    int recruit; /* NONE where it would help nobody */
    double gain; /* by the weights */
} Fit;

void appraisal_begin(Appraisal *appraisal, const Game *game, Aim aim);
/* Who gains most from wearing the mod as it is. Pinned recruits are passed over. */
Fit appraisal_fit(const Appraisal *appraisal, const Item *item);
/* By mod: who would wear it, and what they would gain, once the whole bag was at level 15 with average luck.
 * Each slot goes to one mod. */
void appraisal_prospects(const Appraisal *appraisal, const Game *game, Fit *prospects);

/* A mod put on a recruit (or taken off, for NONE), tried out. */
typedef struct {
    Profile taker, giver; /* afterwards; the giver is the one who wears it now */
    Shares shares;        /* of the whole crew */
    double income;        /* after, over before */
} Fitting;

Fitting fitting_try(const Game *game, int mod, int recruit);

#endif
