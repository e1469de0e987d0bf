/* At the reels: on the last pull it plays exactly. Before that it guesses, as a person does: the chance to
 * make up what is missing falls smoothly with the ratio of that to what the remaining pulls bring on average.
 */
#include "sim/night_careful.h"

#include "base/alloc.h"
#include "base/common.h"
#include "night/outlook.h"
#include "night/shop.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum { EXACT_WORK = 30 };

PullMeans holds_pull_means(const NightMachine *machine, double enough) {
    const int respins = int_min(machine->respins, 1);
    PullTable table = pull_table_of(machine, respins, 0);
    Worth *worths = alloc_resize(NULL, (size_t)table.yield_count, sizeof *worths);
    for (int yield = 0; yield < table.yield_count; yield++) {
        worths[yield].left[0][0] = worths[yield].left[1][0] = fmin(table.yields[yield].chips, enough);
    }
    const Worth mean = pull_worth(&table, worths);
    free(worths);
    pull_table_free(&table);
    return (PullMeans){mean.left[0][0], mean.left[respins][0]};
}

/* A nudge does about as much as one and a half respins, and each does a little less than the one before. */
double holds_chips_to_come(PullMeans means, int pulls, int respins, int nudges) {
    const double each = fmin(1 + (respins + 1.5 * nudges) / pulls, MOST_RESPINS);
    const double gain = means.with_a_respin - means.as_it_lands;
    return pulls * (means.as_it_lands + gain * each / (1 + 0.08 * (each - 1)));
}

static NightChoice guess(const NightMachine *machine) {
    const Spins spins = machine_spins(machine);
    const int pulls_after = int_max(1, machine_pulls_left(machine) - 1);
    const double needed = machine->mark - machine->night->chips;
    PullTable table = pull_table_of(machine, spins.respins_left, spins.nudges_left);
    /* The next pull stands for all that are left. */
    NightMachine next = *machine;
    next.wanted = night_wanted(machine->night, machine->night->pulls_used + 1);
    const PullMeans means = holds_pull_means(&next, needed);
    Worth *worths = alloc_zeroed((size_t)table.yield_count, sizeof *worths);
    for (int respins = 0; respins <= spins.respins_left; respins++) {
        for (int nudges = 0; nudges <= spins.nudges_left; nudges++) {
            const double to_come = holds_chips_to_come(means, pulls_after, respins, nudges) + 1e-9;
            for (int yield = 0; yield < table.yield_count; yield++) {
                const double ratio = fmax(0, needed - table.yields[yield].chips) / to_come;
                /* Clearing now also saves a pull, which is a coin. */
                worths[yield].left[respins][nudges] = ratio == 0 ? 1.02 : 1 / (1 + 1.3 * ratio * ratio);
            }
        }
    }
    const NightChoice choice = pull_best_move(&table, worths, machine->night->places, spins);
    free(worths);
    pull_table_free(&table);
    return choice;
}

NightChoice holds_choose(const NightContent *content, const Night *night) {
    const NightMachine machine = machine_of(content, night);
    const Spins spins = machine_spins(&machine);
    if (spins.respins_left + spins.nudges_left == 0 ||
        night->chips + night_showing(&machine, NULL).chips >= machine.mark) {
        return (NightChoice){NIGHT_TAKE, 0};
    }
    if (machine_pulls_left(&machine) > 1) {
        return guess(&machine);
    }
    Outlook *outlook = outlook_create(content, night);
    double chance = 0;
    const bool known = outlook_work(outlook, EXACT_WORK, &chance) == OUTLOOK_KNOWN;
    const NightChoice choice = known ? outlook_best_move(outlook, night) : guess(&machine);
    outlook_destroy(outlook);
    return choice;
}

/* In the shop: a machine is judged by the logarithm of the marks that a round of it makes, so that gains add
 * up. */

static const double COIN_WORTH = 0.045;
static const double RESCUE_WORTH = 0.2;
static const double PLACE_WORTH = 0.6;
/* Below this many marks a round, the next round is all that matters. */
static const double SAFE_MARKS = 1.6;
enum { PURCHASES_A_SHOP = 3, COINS_TO_REDRAW = 4, PULLS_A_ROUND = 2, USUAL_RESALE = 2 };

/* As the charms that grow, or that change stops, will have left it in some rounds. */
static void look_ahead(const NightContent *content, Night *night, int rounds) {
    const Showing usual = {.spins = {.respins_left = 1}, .line = PAY_NOTHING};
    const NightMachine machine = machine_of(content, night);
    for (int round = 0; round < rounds; round++) {
        night_ripen(night, &machine, &usual);
    }
    FOR_EACH_CLAUSE(live, &machine, CLAUSE_GROW) {
        if (live->slot != NIGHT_NONE) {
            night->charms[live->slot].growth += 1 + PULLS_A_ROUND * rounds / 2;
        }
    }
}

static double chips_a_round(const NightMachine *machine, double enough) {
    const int spare_respins = machine->respins - machine->night->pulls_used - 1;
    return holds_chips_to_come(holds_pull_means(machine, enough), machine->pulls, spare_respins,
                               machine->nudges);
}

static bool reads_the_round(const NightMachine *machine) {
    const BitSet of_round = set_of_first(GAUGE_LAST_WIN + 1) & ~set_of_first(GAUGE_PULL);
    return (machine_gauges(machine, CLAUSE_LIMIT) & of_round) != 0;
}

/* Two pulls stand for a round: its second after a win, and its last after a loss. */
static double marks_a_round(const NightContent *content, Night night, double marks_enough) {
    night.pulls_used = night.wins = 1;
    NightMachine machine = machine_of(content, &night);
    const double enough = machine.mark * marks_enough;
    double chips = chips_a_round(&machine, enough);
    if (reads_the_round(&machine)) {
        night.pulls_used = machine.pulls - 1;
        night.wins = 0;
        night.losses = 1;
        machine = machine_of(content, &night);
        chips = 0.7 * chips + 0.3 * chips_a_round(&machine, enough);
    }
    return chips / machine.mark;
}

static int shops_left(const Night *night) {
    return night_is_won(night) ? 1 : NIGHT_ROUNDS - 1 - night->cleared;
}

/* What it has besides chips. */
static double worth_besides(const NightContent *content, Night night) {
    enum { USUAL_COINS = 4 };
    night.coins = USUAL_COINS;
    const NightMachine machine = machine_of(content, &night);
    double coins = machine_count(&machine, CLAUSE_WAGE, NULL) -
                   PURCHASES_A_SHOP * machine_count(&machine, CLAUSE_PRICES, NULL);
    FOR_EACH_CLAUSE(live, &machine, CLAUSE_COINS) {
        coins += PULLS_A_ROUND * live->clause->value + live->clause->each;
    }
    return COIN_WORTH * coins * shops_left(&night) +
           (machine_count(&machine, CLAUSE_RESCUE, NULL) > 0 ? RESCUE_WORTH : 0);
}

static double judge(const NightContent *content, Night night, int rounds_ahead) {
    const double besides = worth_besides(content, night);
    look_ahead(content, &night, rounds_ahead);
    /* The marks will grow, and at the start a machine is judged for those of later rounds. */
    const double enough = night.phase == NIGHT_CHOOSING ? 10 : 1 + 2 * rounds_ahead * rounds_ahead;
    return log(marks_a_round(content, night, enough) + 1e-9) + besides;
}

static double judge_deal(const NightMachine *machine, Deal deal, int rounds_ahead) {
    Night after = *machine->night;
    after.coins -= shop_cost(machine, deal);
    shop_fit(machine->content, &after, deal);
    return judge(machine->content, after, rounds_ahead);
}

/* A stop is worth the mean chips of a spin that has it in the middle. */
static int best_place(const NightMachine *machine, int offer) {
    Night shown = *machine->night;
    const NightMachine trial = machine_of(machine->content, &shown);
    const StopClasses faces = strip_classes(shown.strip, 0);
    double worths[NIGHT_STOPS];
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        const int first = faces.first[faces.of[stop]];
        shown.places[1] = stop;
        worths[stop] = first < stop ? worths[first] : night_odds(&trial, 1 << 1).mean;
    }
    return shop_best_target(&shown, offer, worths);
}

/* The slot of the charm that would be missed least. */
static int weakest_slot(const NightContent *content, const Night *night, int rounds_ahead) {
    int weakest = 0;
    double best = -INFINITY;
    for (int slot = 0; slot < night->charm_count; slot++) {
        Night without = *night;
        night_drop_charm(&without, slot);
        const double worth = judge(content, without, rounds_ahead);
        weakest = worth > best ? slot : weakest;
        best = fmax(best, worth);
    }
    return weakest;
}

/* After round seven it stakes what going on has won only on a round that looks safe. */
static NightMove way_out(const Night *night, double marks) {
    return night->cleared > NIGHT_ROUNDS && marks < SAFE_MARKS ? NIGHT_GIVE_UP : NIGHT_LEAVE_SHOP;
}

NightChoice shopping_choose(const NightContent *content, const Night *night) {
    const bool starts = night->phase == NIGHT_CHOOSING;
    const double marks = marks_a_round(content, *night, 1);
    const bool safe = starts || marks >= SAFE_MARKS;
    const int rounds_ahead = int_min(shops_left(night), safe ? 2 : 0);
    double now = NAN; /* judged only once something can be bought */
    const bool full = night->charm_count >= night->charm_slots;
    int weakest = NIGHT_NONE;
    const NightMachine machine = machine_of(content, night);

    const bool can_redraw = night->coins >= COINS_TO_REDRAW + shop_redraw_price(&machine) - 1;
    NightChoice best = {can_redraw ? NIGHT_REDRAW : way_out(night, marks), 0};
    double best_gain = starts ? -INFINITY : can_redraw || (safe && shops_left(night) > 0) ? COIN_WORTH : 1e-3;
    for (int offer = 0; offer < SHOP_OFFERS; offer++) {
        const ShopOffer *wares = &night->shelf[offer];
        Deal deal = {offer, 0};
        if (shop_replaces_charm(night, wares) && shop_price(&machine, wares) <= night->coins + USUAL_RESALE) {
            weakest = weakest != NIGHT_NONE ? weakest : weakest_slot(content, night, rounds_ahead);
            deal.target = weakest;
        } else if (shop_stops_offered(wares) > 0 && shop_price(&machine, wares) <= night->coins) {
            deal.target = best_place(&machine, offer);
        }
        if (night_objection(content, night, NIGHT_BUY, deal_pack(deal)) != NULL) {
            continue;
        }
        now = isnan(now) ? judge(content, *night, rounds_ahead) : now;
        const double gain = wares->kind == OFFER_PLACE ? PLACE_WORTH * (full && safe && shops_left(night) > 0)
                                                       : judge_deal(&machine, deal, rounds_ahead) - now;
        const double gain_a_coin = gain / int_max(shop_cost(&machine, deal), 1);
        if (gain_a_coin > best_gain) {
            best_gain = gain_a_coin;
            best = (NightChoice){NIGHT_BUY, deal_pack(deal)};
        }
    }
    return best;
}
