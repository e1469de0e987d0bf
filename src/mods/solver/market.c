#include "mods/solver/market.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(PROBLEM_MAX_MODS < WORTH_UNIT - 1, "an item must fit in an offer's low bits");

/* More than rounding can add to a loadout. */
#define STAYING_BONUS (16 * WORTH_UNIT)
#define MOST_OVERRATING ((SHAPE_COUNT + 1) * STAYING_BONUS)

/* In ranges. Past this cost no move pays. */
enum { MOST_MOVE_COST = 4, MOST_RANGE_STRETCH = 1000 };
enum { WORK_PER_OFFER = 3, MOST_KEPT_OFFERS = 1 << 24, GOOD_MODS_IN_RANGE = 30 };

static void add_items(Market *market, const Problem *problem) {
    int *wearers = problem_find_wearers(problem, NULL);
    market->mods = alloc_zeroed((size_t)problem->mod_count, sizeof *market->mods);
    market->items = alloc_zeroed((size_t)problem->mod_count, sizeof *market->items);
    for (int mod = 0; mod < problem->mod_count; mod++) {
        market->items[mod] = NO_MOD;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int mod = 0; mod < problem->mod_count; mod++) {
            if ((int)problem->mods[mod].shape == shape && problem_can_use(problem, mod) &&
                (wearers[mod] == NO_TOON || !problem->toons[wearers[mod]].locked)) {
                market->items[mod] = market->item_count;
                market->mods[market->item_count++] = mod;
            }
        }
        market->shape_starts[shape + 1] = market->item_count;
    }
    free(wearers);
}

static void view_item(const ItemView *view, int item, const Mod *mod) {
    ItemFacts *facts = &view->facts[item];
    *facts = (ItemFacts){.pips = (uint8_t)mod->pips, .primary = (uint8_t)mod->primary.stat};
    view->kinds[item] = (uint8_t)kind_of((int)mod->shape, (int)mod->set, mod->level == MOD_MAX_LEVEL);
    for (int i = 0; i <= mod->secondary_count; i++) {
        const StatBonus *bonus = i == 0 ? &mod->primary : &mod->secondaries[i - 1];
        view->stats[item].stats[i] = (uint8_t)bonus->stat;
        view->stats[item].amounts[i] = bonus->value;
        facts->speed += bonus->stat == STAT_SPEED ? bonus->value : 0;
    }
}

static void add_view(Market *market, const Problem *problem, unsigned upgrades) {
    ItemView *view = &market->views[upgrades];
    if (view->kinds != NULL) {
        return;
    }
    const size_t count = (size_t)market->item_count;
    *view = (ItemView){alloc_zeroed(count, sizeof(ItemStats)), alloc_zeroed(count, sizeof(ItemFacts)),
                       alloc_zeroed(count, sizeof(uint8_t))};
    for (int item = 0; item < market->item_count; item++) {
        const Mod *mod = &problem->mods[market->mods[item]];
        if (upgrades == 0) {
            view_item(view, item, mod);
        } else {
            const Mod upgraded = mod_upgraded(mod, upgrades);
            view_item(view, item, &upgraded);
        }
    }
}

/* No loadout has more of any stat. */
static StatTotals find_reach(const Market *market, Rules rules) {
    StatTotals reach = {{0}};
    for (const ItemView *view = market->views; view < market->views + UPGRADE_COMBINATIONS; view++) {
        for (int item = 0; view->stats != NULL && item < market->item_count; item++) {
            StatTotals own = {{0}};
            for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
                const int stat = view->stats[item].stats[i];
                own.of[stat] += SHAPE_COUNT * fabs(view->stats[item].amounts[i]);
                reach.of[stat] = own.of[stat] > reach.of[stat] ? own.of[stat] : reach.of[stat];
            }
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const int most_sets = SHAPE_COUNT / SET_RULES[set].size;
        reach.of[SET_RULES[set].stat] += 2 * most_sets * SET_RULES[set].bonus[rules];
    }
    return reach;
}

typedef struct {
    int toon;
    double range; /* no loadout is worth more to it, or less than minus this */
} ToonRange;

static int widest_first(const void *left, const void *right) {
    const ToonRange *a = left;
    const ToonRange *b = right;
    return a->range != b->range ? (a->range < b->range ? 1 : -1) : a->toon - b->toon;
}

static int rank_toons(const Market *market, const Problem *problem, ToonRange *ranks) {
    const StatTotals reach = find_reach(market, problem->rules);
    int count = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        double range = 0;
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            range += fabs(problem->toons[toon].per_unit[stat]) * reach.of[stat];
        }
        if ((range > 0 || problem->toons[toon].restrictions.asked != 0) && !problem->toons[toon].locked) {
            ranks[count++] = (ToonRange){toon, range};
        }
    }
    qsort(ranks, (size_t)count, sizeof *ranks, widest_first);
    return count;
}

static Loadout translate(const Loadout *loadout, const int *numbers) {
    Loadout translated;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        translated.mods[shape] = loadout->mods[shape] != NO_MOD ? numbers[loadout->mods[shape]] : NO_MOD;
    }
    return translated;
}

Loadout market_items_of(const Market *market, const Loadout *mods) {
    return translate(mods, market->items);
}

Loadout market_mods_of(const Market *market, const Loadout *items) {
    return translate(items, market->mods);
}

static Buyer buyer_from(const Market *market, const Problem *problem, int toon, double range) {
    const double units_in_range = (double)WORTH_RANGE / (double)WORTH_UNIT;
    const Toon *wearer = &problem->toons[toon];
    Buyer buyer = {.toon = toon,
                   .wearer = wearer,
                   .score_per_worth = range / (double)WORTH_RANGE,
                   .worn = market_items_of(market, &wearer->worn),
                   .view = market->views[toon_upgrades(wearer)]};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        /* The limit only meets a stat that no mod has, and keeps its product with 0 a number. */
        const double share = fmax(-1e200, fmin(wearer->per_unit[stat] / range, 1e200));
        buyer.per_unit[stat] = share * units_in_range;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const double units = buyer.per_unit[SET_RULES[set].stat] * SET_RULES[set].bonus[problem->rules];
        buyer.bonus[set] = (Worth)ceil(units) * WORTH_UNIT;
        buyer.dislikes_a_set |= buyer.bonus[set] < 0;
    }
    buyer_restrict(&buyer, problem, 0);
    return buyer;
}

/* A restriction can force a move that does not pay, so then its cost must fit too, within reason. */
static double range_of_worth(const Problem *problem, double widest) {
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (problem->toons[toon].restrictions.asked != 0) {
            return fmax(widest, fmin(problem->move_cost / MOST_MOVE_COST, MOST_RANGE_STRETCH * widest));
        }
    }
    return widest;
}

static void add_buyers(Market *market, const Problem *problem, MarketScale scale) {
    ToonRange *ranks = alloc_zeroed((size_t)problem->toon_count, sizeof *ranks);
    market->buyer_count = rank_toons(market, problem, ranks);
    market->buyers = alloc_zeroed((size_t)market->buyer_count, sizeof *market->buyers);
    const double shared_range =
        range_of_worth(problem, market->buyer_count > 0 && ranks[0].range > 0 ? ranks[0].range : 1);
    market->score_per_worth = shared_range / (double)WORTH_RANGE;
    double mod_value = (double)WORTH_RANGE / GOOD_MODS_IN_RANGE;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const double range = scale == SCALE_APART && ranks[buyer].range > 0
                                 ? range_of_worth(problem, ranks[buyer].range)
                                 : shared_range;
        const double own_range = ranks[buyer].range / range * (double)WORTH_RANGE;
        /* One who values nothing, and is here for its restrictions, bids like the buyer before it. */
        mod_value = own_range > 0 ? fmax(own_range / GOOD_MODS_IN_RANGE, (double)STAYING_BONUS) : mod_value;
        market->buyers[buyer] = buyer_from(market, problem, ranks[buyer].toon, range);
        market->buyers[buyer].mod_value = mod_value;
        market->most_total += (Worth)own_range + MOST_OVERRATING;
    }
    free(ranks);
}

Market market_create(const Problem *problem, MarketScale scale) {
    Market market = {.problem = problem};
    add_items(&market, problem);
    add_view(&market, problem, 0);
    market.kinds = market.views[0].kinds;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (problem->toons[toon].locked) {
            market.locked_score += problem_toon_score(problem, toon, &problem->toons[toon].worn);
        } else {
            add_view(&market, problem, toon_upgrades(&problem->toons[toon]));
        }
    }
    add_buyers(&market, problem, scale);
    const bool keeps_rows = (int64_t)market.buyer_count * market.item_count <= MOST_KEPT_OFFERS;
    const size_t rows = keeps_rows ? (size_t)market.buyer_count : 1;
    market.offers = alloc_resize(NULL, rows * (size_t)market.item_count, sizeof *market.offers);
    market.has_row = keeps_rows ? alloc_zeroed(rows, sizeof *market.has_row) : NULL;
    /* For all offers, and again for the best of them and the empty slots. */
    market.candidates = alloc_resize(NULL, 2 * (size_t)market.item_count + SHAPE_COUNT, sizeof(Candidate));
    market.points = alloc_bytes(0);
    market_set_move_cost(&market, problem->move_cost);
    return market;
}

void market_free(Market *market) {
    for (int upgrades = 0; upgrades < UPGRADE_COMBINATIONS; upgrades++) {
        free(market->views[upgrades].stats);
        free(market->views[upgrades].facts);
        free(market->views[upgrades].kinds);
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        free(market->buyers[buyer].gauges);
    }
    free(market->buyers);
    free(market->items);
    free(market->points);
    free(market->mods);
    free(market->offers);
    free(market->has_row);
    free(market->candidates);
}

void market_restrict(Market *market, int buyer, RestrictionSet kept) {
    buyer_restrict(&market->buyers[buyer], market->problem, kept);
    if (market->buyers[buyer].needs.gauge_count > market->point_room) {
        market->point_room = market->buyers[buyer].needs.gauge_count;
        market->points = alloc_resize(market->points, (size_t)market->item_count * (size_t)market->point_room,
                                      sizeof(double));
    }
    if (market->has_row != NULL) {
        market->has_row[buyer] = false;
    }
    market->has_restrictions = true;
}

void market_set_move_cost(Market *market, double cost) {
    for (Buyer *buyer = market->buyers; buyer < market->buyers + market->buyer_count; buyer++) {
        buyer->move_cost =
            worth_from(fmin(cost / buyer->score_per_worth, MOST_MOVE_COST * (double)WORTH_RANGE));
    }
    if (market->has_row != NULL) {
        memset(market->has_row, false, (size_t)market->buyer_count * sizeof *market->has_row);
    }
}

static inline Worth own_worth(const double *per_unit, const ItemStats *item) {
    const double units = item_sum(item, per_unit);
    const Worth whole = (Worth)units;
    return (whole + ((double)whole < units)) * WORTH_UNIT;
}

Worth market_item_worth(const Market *market, int buyer, int item) {
    const Buyer *taker = &market->buyers[buyer];
    const bool stays = taker->worn.mods[market_shape(market, item)] == item;
    return own_worth(taker->per_unit, &taker->view.stats[item]) + (stays ? STAYING_BONUS : -taker->move_cost);
}

const Offer *market_offers(Market *market, int buyer) {
    Offer *offers = market->offers;
    if (market->has_row != NULL) {
        offers += (size_t)buyer * (size_t)market->item_count;
        if (market->has_row[buyer]) {
            return offers;
        }
        market->has_row[buyer] = true;
    }
    const Buyer *taker = &market->buyers[buyer];
    const Worth move_cost = taker->move_cost;
    const int count = market->item_count;
    for (int item = 0; item < count; item++) {
        offers[item] = own_worth(taker->per_unit, &taker->view.stats[item]) - move_cost + item;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (taker->worn.mods[shape] != NO_MOD) {
            offers[taker->worn.mods[shape]] += move_cost + STAYING_BONUS;
        }
    }
    for (int item = buyer_is_choosy(taker) ? 0 : count; item < count; item++) {
        offers[item] = buyer_may_take(taker, item) ? offers[item] : item - FORFEIT;
    }
    market->work += (int64_t)WORK_PER_OFFER * count * (1 + buyer_is_choosy(taker));
    return offers;
}

Worth market_loadout_worth(const Market *market, int buyer, const Loadout *loadout) {
    const SetTally tally = buyer_tally_sets(&market->buyers[buyer], loadout);
    Worth worth = 0;
    for (int set = 0; set < SET_COUNT; set++) {
        worth += tally.bonuses[set] * market->buyers[buyer].bonus[set];
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            worth += market_item_worth(market, buyer, loadout->mods[shape]);
        }
    }
    return worth;
}

int *market_buyers_in_order(const Market *market) {
    int *order = problem_toons_in_order(market->problem);
    int *numbers = alloc_zeroed((size_t)market->problem->toon_count, sizeof *numbers); /* from 1, by toon */
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        numbers[market->buyers[buyer].toon] = buyer + 1;
    }
    for (int place = 0, count = 0; place < market->problem->toon_count; place++) {
        const int number = numbers[order[place]];
        order[count] = number - 1;
        count += number > 0;
    }
    free(numbers);
    return order;
}

Worth market_noise(const Market *market) {
    return STAYING_BONUS / 2 * market->buyer_count;
}

double market_score(const Market *market, Worth total) {
    return market->locked_score + (double)total * market->score_per_worth;
}
