#include "game/systems/parlour.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/systems/bounds.h"
#include "game/systems/gifts.h"
#include "game/systems/glints.h"
#include "game/systems/ore.h"

#include <math.h>

enum { TOP_STAKE_SECONDS = 60, OPENING_TOKENS = 5, LONGEST_COUNTED_RUN = 1000000000 };

/* The highest of 1, 2 or 5 times a power of ten that is at most `limit`, and at least 1. */
static double stake_up_to(double limit) {
    const double safe = fmin(fmax(limit, 1), AMOUNT_MAX / 1e4) * (1 + 1e-9);
    const double decade = pow(10, floor(log10(safe)));
    return decade * (safe >= 5 * decade ? 5 : safe >= 2 * decade ? 2 : 1);
}

bool parlour_is_wild(const Game *game) {
    return game_allows(game, TARGET_WILD);
}

double parlour_top_stake(const Game *game) {
    return stake_up_to(game->rates.steady.income * TOP_STAKE_SECONDS);
}

double parlour_stake(const Game *game) {
    return fmin(stake_up_to(game->state.parlour.stake), parlour_top_stake(game));
}

int parlour_token_cap(const Game *game) {
    return int_min((int)game_rule(game, TARGET_TOKEN_CAP), MAX_TOKENS);
}

int parlour_meter_size(const Game *game) {
    return (int)round(game_rule(game, TARGET_METER_SIZE));
}

static bool finds_tokens(const Game *game) {
    return game->state.features[FEATURE_PARLOUR] && game->state.parlour.token_count < parlour_token_cap(game);
}

static double token_seconds(const Game *game) {
    return round(game_rule(game, TARGET_TOKEN_SECONDS));
}

double parlour_next_token(const Game *game) {
    return finds_tokens(game) ? fmax(0, token_seconds(game) - game->state.parlour.token_progress) : INFINITY;
}

double parlour_return(const Game *game) {
    const double spins = game->state.tallies[TALLY_SPINS];
    return spins >= 1 ? game->state.parlour.prizes / spins : 0;
}

double token_stake(const Game *game) {
    return fmax(1, round(amount_times(game->rates.steady.income, game_rule(game, TARGET_TOKEN_STAKE))));
}

static SlotOdds classic_odds(const Game *game) {
    /* What slots_odds works out, which is too slow to do at each step of an absence. A test compares them. */
    return parlour_is_wild(game) ? (SlotOdds){.payback = 0.934356, .win_chance = 0.115074}
                                 : (SlotOdds){.payback = 0.538014, .win_chance = 0.098676};
}

double token_mean_prize(const Game *game) {
    return amount_times(token_stake(game), classic_odds(game).payback);
}

/* Deep down the waits are hours, beside which minutes of income would be nothing. */
double token_depth_factor(const Game *game) {
    const double way_down = (game->state.depth - 1.0) / int_max(1, world_here(game)->stratum_count - 1);
    return 1 + (game->content->night.tuning.deep_pay - 1) * fmin(1, way_down);
}

static bool spins_by_itself(const Game *game) {
    return game->state.features[FEATURE_PARLOUR] && game_allows(game, TARGET_AUTO_SPIN);
}

/* At the machine's exact return, so that it pays alike however the time is split. */
static void spin_spare_tokens(Game *game) {
    ParlourState *parlour = &game->state.parlour;
    const double spare = floor(parlour->token_progress / token_seconds(game));
    parlour->token_progress -= spare * token_seconds(game);
    const double winnings = amount_times(spare, round(token_mean_prize(game)));
    amount_add(&game->state.money, winnings);
    amount_add(&game->activity.winnings, winnings);
}

static void parlour_pass_seconds(Game *game, double seconds) {
    ParlourState *parlour = &game->state.parlour;
    parlour->token_progress += seconds;
    while (finds_tokens(game) && parlour->token_progress >= token_seconds(game)) {
        parlour->token_progress -= token_seconds(game);
        gift_tokens(game, 1);
        event_emit(game, EVENT_TOKEN_FOUND, 0, 0);
    }
    if (spins_by_itself(game)) {
        spin_spare_tokens(game);
    } else if (!finds_tokens(game)) {
        parlour->token_progress = 0;
    }
}

/* However the sum is shared out between the cart and the tokens, it is not there before one has its share. */
static double earliest_with_tokens(const Game *game, double missing) {
    const double every = token_seconds(game);
    const double pay = fmax(1, round(token_mean_prize(game)));
    const double share = fmin(0.99, fmax(0.01, pay / (pay + ore_cash_rate(game) * every)));
    const double tokens = fmax(1, floor(missing * share / pay));
    const double by_cart = metric_earliest(game, (Metric){METRIC_MONEY, 0}, missing * (1 - share));
    const double progress = game->state.parlour.token_progress;
    return fmin(tokens * every - progress, fmax(by_cart, every - progress));
}

static double least_money_awaited(const Game *game, const Condition *condition, double least) {
    const bool awaited = condition->metric.kind == METRIC_MONEY && condition->at_least > game->state.money;
    return awaited ? fmin(least, condition->at_least) : least;
}

/* The other systems forecast money by the cart alone. This is the earliest that spare tokens can help it to
 * a sum that one of them waits for. The foremen's plan is fresh, since they are asked first. */
static double parlour_next_change(const Game *game) {
    if (!spins_by_itself(game)) {
        return INFINITY;
    }
    const Content *content = game->content;
    double goal = game->caches.plan.kind != PURCHASE_NONE ? game->caches.plan.price : INFINITY;
    for (int i = 0; i < content->achievement_count; i++) {
        goal = game->state.achievements[i] ? goal
                                           : least_money_awaited(game, &content->achievements[i].goal, goal);
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        goal = game->state.features[feature]
                   ? goal
                   : least_money_awaited(game, &content->features[feature].needs, goal);
    }
    return goal < INFINITY ? earliest_with_tokens(game, goal - game->state.money) : INFINITY;
}

static double stepped_stake(const Game *game, int direction) {
    return stake_up_to(parlour_stake(game) * (direction > 0 ? 2.6 : 0.9));
}

static Verdict parlour_check_step_stake(const Game *game, Command command) {
    if (command.count > 0 && parlour_stake(game) >= parlour_top_stake(game)) {
        return verdict_refuse("The house takes at most a minute's income.");
    }
    return verdict_require(command.count > 0 || parlour_stake(game) > 1, "The lowest stake is $1.");
}

static void parlour_step_stake(Game *game, Command command) {
    game->state.parlour.stake = stepped_stake(game, command.count);
}

static Verdict parlour_check_spin(const Game *game, Command command) {
    if (command.kind == COMMAND_SPIN_TOKENS && game->state.parlour.token_count < int_max(1, command.count)) {
        return verdict_refuse("Not enough spin tokens. Mining turns up more.");
    }
    if (command.count < 1 || command.count > MAX_SPINS_AT_ONCE) {
        return verdict_refuse("The machine takes 1 to 99 spins at once.");
    }
    return command.kind == COMMAND_SPIN_TOKENS
               ? verdict_allow()
               : verdict_at_price(game, price_in_money(parlour_stake(game) * command.count));
}

static Spin spin_once(Game *game, double stake) {
    ParlourState *parlour = &game->state.parlour;
    double *tallies = game->state.tallies;
    const Reels reels = slots_draw(&game->state.rng);
    const int prize = slots_score(reels, parlour_is_wild(game) ? MACHINE_WILD : MACHINE_PLAIN).prize;
    const Spin spin = {reels, stake, amount_times(stake, prize)};
    amount_add(&game->state.money, spin.prize);
    amount_add(&parlour->won, spin.prize);
    amount_add(&parlour->prizes, prize);
    parlour->losing_run = prize > 0 ? 0 : int_min(parlour->losing_run + 1, LONGEST_COUNTED_RUN);
    parlour->last_reels = reels;
    parlour->last_stake = stake;
    parlour->last_prize = spin.prize;
    tallies[TALLY_SPINS]++;
    tallies[TALLY_WINS] += prize > 0;
    tallies[TALLY_BEST_PRIZE] = fmax(tallies[TALLY_BEST_PRIZE], prize);
    tallies[TALLY_LONGEST_LOSS] = fmax(tallies[TALLY_LONGEST_LOSS], parlour->losing_run);
    series_record(&parlour->returns, tallies[TALLY_SPINS], parlour_return(game));
    return spin;
}

static void fill_meter(Game *game, int steps) {
    ParlourState *parlour = &game->state.parlour;
    parlour->meter += steps;
    while (parlour->meter >= parlour_meter_size(game)) {
        parlour->meter -= parlour_meter_size(game);
        game->state.tallies[TALLY_METERS]++;
        glints_reward_meter(game);
    }
}

void parlour_fill_meter_as(Game *game, int tokens) {
    const double each = METER_PER_SPIN + (METER_PER_WIN - METER_PER_SPIN) * classic_odds(game).win_chance;
    fill_meter(game, (int)round(tokens * each));
}

static Spin spin_token(Game *game) {
    game->state.parlour.token_count--;
    const Spin spin = spin_once(game, token_stake(game));
    fill_meter(game, spin.prize > 0 ? METER_PER_WIN : METER_PER_SPIN);
    return spin;
}

static void parlour_spin(Game *game, Command command) {
    const double stake = parlour_stake(game);
    for (int i = 0; i < command.count; i++) {
        if (command.kind == COMMAND_SPIN_TOKENS) {
            game->last.spins[i] = spin_token(game);
        } else {
            amount_add(&game->state.parlour.staked, stake);
            game->last.spins[i] = spin_once(game, stake);
        }
    }
    game->last.spin_count = command.count;
}

static void parlour_open(Game *game) {
    gift_tokens(game, OPENING_TOKENS);
}

const System PARLOUR_SYSTEM = {
    .commands = {{COMMAND_STEP_STAKE, parlour_check_step_stake, parlour_step_stake},
                 {COMMAND_SPIN_MONEY, parlour_check_spin, parlour_spin},
                 {COMMAND_SPIN_TOKENS, parlour_check_spin, parlour_spin}},
    .feature = FEATURE_PARLOUR,
    .closed = "The parlour is not open yet.",
    .pass_seconds = parlour_pass_seconds,
    .next_change = parlour_next_change,
    .on_opening = parlour_open,
};
