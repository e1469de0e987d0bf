/* Every rate, derived from the state in one place. Ticks, away production and forecasts all read these. */
#ifndef PAYDIRT_GAME_RATES_H
#define PAYDIRT_GAME_RATES_H

#include "game/content.h"
#include "game/crew/hooks.h"

typedef struct {
    double rig_rock[MAX_RIGS]; /* a second, from all the rigs of a kind */
    double rock;               /* a second in all: the count that goes into the mine function */
    double click_rock;         /* in every swing by hand */
    double click_bonus_rock;   /* more, in at most five swings a second */
    double chances[MAX_ORES];
    double rock_value; /* in money, on average */
    double income;     /* rock × rock_value */
} Production;

/* In money, on average, for a swing by hand that is paid in full. */
static inline double production_swing_value(const Production *production) {
    return (production->click_rock + production->click_bonus_rock) * production->rock_value;
}

/* What multiplies all output. The ledger shows these. */
typedef struct {
    double renown, achievements, depth;
    CrewEffects crew;
} Factors;

/* All that production depends on, but for the rig counts. */
typedef struct {
    double rig_swings[MAX_RIGS]; /* of one rig, before milestones */
    double chances[MAX_ORES];    /* before luck */
    double ore_prices[MAX_ORES];
    uint32_t rare_ores;
    double output, luck;
    double milestone_factor;
    int milestone_lead;
    double pick_power, pick_share, auto_swings;
} Basis;

typedef struct {
    Modifiers modifiers; /* without timed effects */
    Factors factors;
    Basis basis;
    double tallies[TALLY_COUNT]; /* as they were when all this was derived */
    int shaft_ore;
    double shaft_cost;
    Production steady; /* without timed effects: its income is the game's "income" */
    Production now;    /* with them */
} Rates;

/* Derives game->rates afresh. Every change to what they depend on ends with this. */
void game_refresh(Game *game);
/* The same, but quicker, where only rig counts or timed effects have changed. */
void game_refresh_rigs(Game *game);
/* Refreshes only where a tally that effects can depend on has changed. */
void game_refresh_for_tallies(Game *game);

/* A target's value as it stands, and a switch's. */
double game_rule(const Game *game, Target target);
bool game_allows(const Game *game, Target target);

/* What the steady production would be after one change. */
Production production_with_rigs(const Game *game, int rig, int more);
Production production_with_effects(const Game *game, EffectList effects);
Production production_with_crew(const Game *game, CrewEffects crew);
Production production_at_depth(const Game *game, int depth);

#endif
