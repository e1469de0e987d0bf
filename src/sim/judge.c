/* A charter, perk or right is judged by the pace of the game with it, over the pace without.
 *
 * Pace starts as income. A change of rig prices is turned into rigs: as many more, or fewer, as bring the
 * next one's price back to what it was. To that comes what attention earns, for the share of the time that
 * the player is there: swings, glints and nights, each in seconds of income. Some rules earn nothing and only
 * save time, and each of those multiplies the pace by a power of its value. */
#include "sim/judge.h"

#include "game/rates/rates.h"
#include "game/systems/rigs.h"

#include <math.h>

/* The powers were fitted to simulated claims. */
static const struct {
    Target target;
    double power;
} SLOW_RULES[] = {
    {TARGET_SHAFT_COST, -0.14},    /* a tenth of the cost is worth 38% more income */
    {TARGET_UPGRADE_PRICE, -0.13}, /* a tenth of the price, 35% */
    {TARGET_FIGHT_STRENGTH, 0.2},  /* ranks pay the crystals that hire and promote */
    {TARGET_CREW_TRAINING, 0.02},  /* levels come soon enough in any case */
};

/* What a glint brings, in seconds of income. */
static const double GLINT_WORTH = 70;
/* What a careful night pays for each token, in stakes. */
static const double NIGHT_RETURN = 5.8;

/* As many of each rig as bring the next one's price to what it is in `game`. */
static Production at_equal_prices(const Game *game, const Game *changed) {
    const double step = log1p(game_rule(changed, TARGET_PRICE_GROWTH));
    int rigs[MAX_RIGS] = {0};
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        const double more = log(rig_price(game, rig, 1) / rig_price(changed, rig, 1)) / step;
        const int owned = game->state.rigs[rig];
        rigs[rig] = owned > 0 ? (int)fmax(1, owned + fmin(round(more), rig_room(changed, rig))) : 0;
    }
    return production_with_counts(changed, rigs);
}

static double pace(const Game *game, Production production, double attention) {
    const double swings = PAID_CLICKS_PER_SECOND * production_swing_value(&production);
    const double glints =
        GLINT_WORTH * game_rule(game, TARGET_BUFF_LENGTH) / game_rule(game, TARGET_GLINT_SECONDS);
    const double nights = NIGHT_RETURN * game_rule(game, TARGET_NIGHT_PAY) *
                          game_rule(game, TARGET_TOKEN_STAKE) / game_rule(game, TARGET_TOKEN_SECONDS) *
                          (1 + 0.03 * game_rule(game, TARGET_NIGHT_COINS));
    double total =
        production.income + attention * (swings * (1 + glints) + production.income * (glints + nights));
    for (int i = 0; i < COUNT_OF(SLOW_RULES); i++) {
        total *= pow(game_rule(game, SLOW_RULES[i].target), SLOW_RULES[i].power);
    }
    return total;
}

double judge_change(const Game *game, Game *changed, double attention) {
    game_refresh(changed);
    const double before = pace(game, game->rates.steady, attention);
    return before > 0 ? log(pace(changed, at_equal_prices(game, changed), attention) / before) : 0;
}
