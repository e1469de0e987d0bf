/* A machine is judged by the logarithm of the marks that a round of it makes, so that gains add up. */
#include "sim/night_shopping.h"

#include "base/common.h"
#include "base/set.h"
#include "night/shop.h"
#include "sim/night_holds.h"

#include <math.h>
#include <stddef.h>

static const double COIN_WORTH = 0.045;
static const double RESCUE_WORTH = 0.2;
/* Below this many marks a round, the next round is all that matters. */
static const double SAFE_MARKS = 1.5;
enum { PURCHASES_A_SHOP = 3, COINS_TO_REDRAW = 4, GROWTH_A_ROUND = 2 };

/* As the charms that grow, or that change stops, will have left it in some rounds. */
static void look_ahead(const NightContent *content, Night *night, int rounds) {
    NightMachine machine;
    machine_build(&machine, content, night);
    for (int round = 0; round < rounds; round++) {
        night_ripen(night, &machine);
    }
    FOR_EACH_CLAUSE(live, &machine, CLAUSE_GROW) {
        if (live->slot != NIGHT_NONE) {
            night->charms[live->slot].growth += 1 + GROWTH_A_ROUND * rounds;
        }
    }
}

static bool reads_the_round(const NightMachine *machine) {
    const BitSet of_round = set_of_first(GAUGE_LAST_WIN + 1) & ~set_of_first(GAUGE_PULL);
    return (machine_scoring_gauges(machine) & of_round) != 0;
}

/* Three pulls stand for a round: its first, one after two wins, and its last after a loss. */
static double marks_a_round(const NightContent *content, Night *night, double marks_enough) {
    NightMachine machine;
    machine_build(&machine, content, night);
    const double enough = machine.mark * marks_enough;
    double mean = holds_mean_pull(&machine, enough);
    if (reads_the_round(&machine)) {
        const double first = mean;
        night->pulls_used = machine.pulls / 2;
        night->wins = 2;
        night->last_win = first;
        machine_build(&machine, content, night);
        const double middle = holds_mean_pull(&machine, enough);
        night->pulls_used = machine.pulls - 1;
        night->wins = 0;
        night->last_win = 0;
        night->losses = 1;
        machine_build(&machine, content, night);
        mean = 0.33 * first + 0.42 * middle + 0.25 * holds_mean_pull(&machine, enough);
    }
    return mean * machine.pulls / machine.mark;
}

/* What its charms bring besides chips. */
static double worth_besides(const NightContent *content, Night night) {
    enum { USUAL_COINS = 4, USUAL_PAYING_PULLS = 3 };
    NightMachine machine;
    night.coins = USUAL_COINS;
    machine_build(&machine, content, &night);
    double coins =
        machine_count(&machine, CLAUSE_WAGE) - PURCHASES_A_SHOP * machine_count(&machine, CLAUSE_PRICES);
    FOR_EACH_CLAUSE(live, &machine, CLAUSE_COINS) {
        coins += USUAL_PAYING_PULLS * live->clause->value;
    }
    const int shops_left = NIGHT_ROUNDS - 1 - night.cleared;
    return COIN_WORTH * coins * shops_left + (machine_count(&machine, CLAUSE_RESCUE) > 0 ? RESCUE_WORTH : 0);
}

static double judge(const NightContent *content, Night night, int rounds_ahead) {
    const double besides = worth_besides(content, night);
    look_ahead(content, &night, rounds_ahead);
    const double marks = marks_a_round(content, &night, 1 + 2 * rounds_ahead * rounds_ahead);
    return log(marks + 1e-9) + besides;
}

/* Of the stops, it weighs only the two kinds that have most, and the least one that there is. */
static bool is_worth_weighing(const Night *night, Deal deal) {
    const ShopOffer *offer = &night->offers[deal.offer];
    if (offer->kind != OFFER_STOPS) {
        return true;
    }
    int more_common = 0;
    int lesser = 0;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const int stops = symbol != (int)offer->symbol ? night->stops[symbol] : 0;
        more_common += stops > night->stops[deal.giving_way];
        lesser += symbol > deal.giving_way && stops > 0;
    }
    return more_common < 2 || lesser == 0;
}

NightChoice shopping_choose(const NightContent *content, const Night *night) {
    const int shops_left = NIGHT_ROUNDS - 1 - night->cleared;
    Night next = *night;
    const bool safe = marks_a_round(content, &next, 1) >= SAFE_MARKS;
    const int rounds_ahead = int_min(shops_left, safe ? 2 : 0);
    const double now = judge(content, *night, rounds_ahead);
    NightMachine machine;
    machine_build(&machine, content, night);

    const bool can_redraw = night->coins >= COINS_TO_REDRAW + shop_redraw_price(&machine) - 1;
    NightChoice best = {can_redraw ? NIGHT_REDRAW : NIGHT_LEAVE_SHOP, 0};
    double best_gain = can_redraw || (safe && shops_left > 0) ? COIN_WORTH : 1e-3;
    for (int offer = 0; offer < SHOP_OFFERS; offer++) {
        for (Deal deal = {offer, 0}; deal.giving_way < SYMBOL_COUNT; deal.giving_way++) {
            if (shop_objection(night, deal) != NULL || shop_cost(&machine, deal) > night->coins ||
                !is_worth_weighing(night, deal)) {
                continue;
            }
            const int cost = shop_cost(&machine, deal);
            Night after = *night;
            after.coins -= cost;
            shop_fit(&after, deal);
            const double gain = (judge(content, after, rounds_ahead) - now) / int_max(cost, 1);
            if (gain > best_gain) {
                best_gain = gain;
                best = (NightChoice){NIGHT_BUY, deal_pack(deal)};
            }
        }
    }
    return best;
}

int shopping_spare_slot(const NightContent *content, const Night *night, int offer) {
    const int rounds_ahead = int_min(NIGHT_ROUNDS - 1 - night->cleared, 1);
    int spare = 0;
    double best = -INFINITY;
    for (int slot = 0; slot < night->charm_count; slot++) {
        Night after = *night;
        shop_fit(&after, (Deal){offer, slot});
        const double worth = judge(content, after, rounds_ahead);
        if (worth > best) {
            spare = slot;
            best = worth;
        }
    }
    return spare;
}
