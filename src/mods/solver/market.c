#include "mods/solver/market.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

_Static_assert(PROBLEM_MAX_MODS < WORTH_UNIT - 1, "an item must fit in an offer's low bits");

/* More than rounding can add to a loadout. */
#define STAYING_BONUS (16 * WORTH_UNIT)
#define MOST_OVERRATING ((SHAPE_COUNT + 1) * STAYING_BONUS)

/* In ranges. Past this cost no move pays. */
enum { MOST_MOVE_COST = 4, MOST_RANGE_STRETCH = 1000 };
enum { WORK_PER_OFFER = 3, MOST_KEPT_OFFERS = 1 << 24, GOOD_MODS_IN_RANGE = 30 };

void *market_array(Market *market, int count, size_t size) {
    return arena_allocate(&market->arena, (size_t)count * size);
}

void market_free(Market *market) {
    arena_free(&market->arena);
    free(market->toons);
    free(market->wearers);
    free(market);
}

static void add_items(Market *market, const Problem *problem) {
    market->mods = market_array(market, problem->mod_count, sizeof(int));
    market->items = market_array(market, problem->mod_count, sizeof(int));
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int mod = 0; mod < problem->mod_count; mod++) {
            const int wearer = market->wearers[mod];
            const bool is_item =
                problem_can_use(problem, mod) && (wearer == NO_TOON || !problem->toons[wearer].locked);
            if ((int)problem->mods[mod].shape == shape) {
                market->items[mod] = is_item ? market->item_count : NO_MOD;
                market->mods[market->item_count] = mod;
                market->item_count += is_item;
            }
        }
        market->shape_starts[shape + 1] = market->item_count;
    }
    market->good_count = market->item_count + LANE_COUNT;
}

static void add_view(Market *market, unsigned upgrades) {
    ItemView *view = &market->views[upgrades];
    if (view->kinds != NULL) {
        return;
    }
    view->stats = market_array(market, market->item_count, sizeof(ItemStats));
    view->kinds = market_array(market, market->item_count, sizeof(uint8_t));
    for (int item = 0; item < market->item_count; item++) {
        const Mod mod = mod_upgraded(&market->problem.mods[market->mods[item]], upgrades);
        view->kinds[item] = (uint8_t)kind_of((int)mod.shape, (int)mod.set, mod.level == MOD_MAX_LEVEL);
        view->stats[item].pips = (uint8_t)mod.pips;
        for (int i = 0; i <= mod.secondary_count; i++) {
            const StatBonus *bonus = i == 0 ? &mod.primary : &mod.secondaries[i - 1];
            view->stats[item].stats[i] = (uint8_t)bonus->stat;
            view->stats[item].amounts[i] = bonus->value;
        }
    }
}

/* No loadout has more of any stat. */
static StatTotals find_reach(const Market *market, Rules rules) {
    StatTotals reach = {{0}};
    for (const ItemView *view = market->views; view < market->views + UPGRADE_COMBINATIONS; view++) {
        for (int item = 0; view->stats != NULL && item < market->item_count; item++) {
            StatTotals most = {{0}};
            for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
                const int stat = view->stats[item].stats[i];
                most.of[stat] += SHAPE_COUNT * fabs(view->stats[item].amounts[i]);
                reach.of[stat] = larger(most.of[stat], reach.of[stat]);
            }
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const int most_sets = SHAPE_COUNT / SET_RULES[set].size;
        reach.of[SET_RULES[set].stat] += 2 * most_sets * SET_RULES[set].bonus[rules];
    }
    return reach;
}

/* Notes in each toon's pledge which of its stats a limit refers to. */
static void mark_referred_stats(Market *market) {
    for (int toon = 0; toon < market->problem.toon_count; toon++) {
        const Restrictions *asked = &market->toons[toon].restrictions;
        for (const Limit *limit = asked->limits; limit < asked->limits + asked->limit_count; limit++) {
            if (limit->basis != LIMIT_ABSOLUTE && !market->toons[toon].locked &&
                problem_enforces(&market->problem, toon, limit)) {
                market->toons[limit->other].restrictions.pledge.stats |= 1U << limit->stat;
            }
        }
    }
}

static int widest_first(const void *left, const void *right) {
    const Buyer *a = left;
    const Buyer *b = right;
    return a->range != b->range ? (a->range < b->range ? 1 : -1) : a->toon - b->toon;
}

/* A toon is a buyer if it values or asks for anything, or if a limit refers to it. */
static void list_buyers(Market *market, const Problem *problem) {
    const StatTotals reach = find_reach(market, problem->rules);
    int *order = problem_toons_in_order(problem);
    market->buyers = market_array(market, problem->toon_count, sizeof(Buyer));
    for (const int *toon = order; toon < order + problem->toon_count; toon++) {
        const Toon *wearer = &problem->toons[*toon];
        Buyer buyer = {*toon, market->buyer_count, wearer, .rules = problem->rules};
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            buyer.range += fabs(wearer->per_unit[stat]) * reach.of[stat];
        }
        if (!wearer->locked &&
            (buyer.range > 0 || wearer->restrictions.asked != 0 || wearer->restrictions.pledge.stats != 0)) {
            market->buyers[market->buyer_count++] = buyer;
        }
    }
    qsort(market->buyers, (size_t)market->buyer_count, sizeof(Buyer), widest_first);
    free(order);
}

Loadout loadout_translate(const Loadout *loadout, const int *numbers) {
    Loadout translated;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        translated.mods[shape] = loadout->mods[shape] != NO_MOD ? numbers[loadout->mods[shape]] : NO_MOD;
    }
    return translated;
}

double market_toon_score(const Market *market, int buyer, const Loadout *items) {
    const Loadout mods = loadout_translate(items, market->mods);
    return problem_toon_score(&market->problem, market->buyers[buyer].toon, &mods);
}

/* `range` is the score that WORTH_RANGE stands for. */
static void set_up_buyer(Market *market, Buyer *buyer, double range) {
    const double units_in_range = (double)WORTH_RANGE / (double)WORTH_UNIT;
    buyer->score_per_worth = range / (double)WORTH_RANGE;
    buyer->worn = loadout_translate(&buyer->wearer->worn, market->items);
    buyer->view = market->views[toon_upgrades(buyer->wearer)];
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        /* The limit only meets a stat that no mod has, and keeps its product with 0 a number. */
        const double share = fmax(-1e200, fmin(buyer->wearer->per_unit[stat] / range, 1e200));
        buyer->per_unit[stat] = share * units_in_range;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const double units = buyer->per_unit[SET_RULES[set].stat] * SET_RULES[set].bonus[buyer->rules];
        buyer->bonus[set] = (Worth)ceil(units) * WORTH_UNIT;
        buyer->dislikes_a_set |= buyer->bonus[set] < 0;
    }
    buyer_restrict(buyer, &market->problem, 0);
}

static double stretched(double range, double wanted) {
    return fmax(range, fmin(wanted, MOST_RANGE_STRETCH * range));
}

static void set_up_buyers(Market *market, const Problem *problem, MarketScale scale) {
    const double widest = market->buyer_count > 0 ? market->buyers[0].range : 0;
    /* A restriction can force a move that does not pay, so then its cost must fit too, within reason. */
    const double move_range = problem_has_restrictions(problem) ? problem->move_cost / MOST_MOVE_COST : 0;
    const double shared_range = stretched(widest > 0 ? widest : 1, move_range);
    market->score_per_worth = shared_range / (double)WORTH_RANGE;
    market->ranked = market_array(market, market->buyer_count, sizeof(int));
    double mod_value = (double)WORTH_RANGE / GOOD_MODS_IN_RANGE;
    int most_gauges = 0;
    for (int index = 0; index < market->buyer_count; index++) {
        Buyer *buyer = &market->buyers[index];
        const double range =
            scale == SCALE_APART && buyer->range > 0 ? stretched(buyer->range, move_range) : shared_range;
        const double own_range = buyer->range / range * (double)WORTH_RANGE;
        /* One who values nothing, and is here for its restrictions, bids like the buyer before it. */
        buyer->mod_value = mod_value =
            own_range > 0 ? fmax(own_range / GOOD_MODS_IN_RANGE, (double)STAYING_BONUS) : mod_value;
        const Restrictions *asked = &buyer->wearer->restrictions;
        const int gauges = asked->limit_count + __builtin_popcount(asked->pledge.stats) + 1;
        buyer->gauges = market_array(market, gauges, sizeof(Gauge));
        most_gauges = int_max(most_gauges, gauges);
        set_up_buyer(market, buyer, range);
        market->ranked[buyer->rank] = index;
        market->most_total += (Worth)own_range + MOST_OVERRATING;
    }
    market->points = market_array(market, market->item_count * most_gauges, sizeof(double));
}

Market *market_create(const Problem *problem, MarketScale scale) {
    Market *market = alloc_zeroed(1, sizeof *market);
    market->problem = *problem;
    market->problem.toons = market->toons =
        alloc_copy(problem->toons, (size_t)problem->toon_count, sizeof(Toon));
    market->wearers = problem_find_wearers(problem, NULL);
    add_items(market, problem);
    add_view(market, 0);
    market->kinds = market->views[0].kinds;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Toon *wearer = &problem->toons[toon];
        market->locked_score += wearer->locked ? problem_toon_score(problem, toon, &wearer->worn) : 0;
        add_view(market, toon_upgrades(wearer));
    }
    mark_referred_stats(market);
    list_buyers(market, &market->problem);
    set_up_buyers(market, problem, scale);
    market->keeps_rows = market->buyer_count * market->item_count <= MOST_KEPT_OFFERS;
    market->offers = market_array(market, (market->keeps_rows ? market->buyer_count : 1) * market->item_count,
                                  sizeof(Offer));
    /* For all offers, and again for the best of them and the empty slots. */
    market->candidates = market_array(market, 2 * market->item_count + SHAPE_COUNT, sizeof(Candidate));
    market->outfitted = market_array(market, problem->toon_count, sizeof(Loadout));
    market->moves = market_array(market, problem->toon_count * SHAPE_COUNT, sizeof(ModMove));
    market_set_move_cost(market, problem->move_cost);
    return market;
}

void market_resolve_limits(Market *market, int toon, const Loadout *loadouts) {
    Restrictions *restrictions = &market->toons[toon].restrictions;
    for (int i = 0; i < restrictions->limit_count; i++) {
        if (problem_enforces(&market->problem, toon, &restrictions->limits[i])) {
            restrictions->limits[i] = problem_resolve(&market->problem, loadouts, restrictions->limits[i]);
        } else {
            restrictions->asked &= ~restriction_bit(RESTRICTION_LIMIT + i);
        }
    }
}

void market_restrict(Market *market, int buyer, RestrictionSet kept) {
    buyer_restrict(&market->buyers[buyer], &market->problem, kept);
    market->buyers[buyer].has_row = false;
    market->has_restrictions = true;
    market->has_gauges |= market->buyers[buyer].needs.gauge_count > 0;
}

void market_set_move_cost(Market *market, double cost) {
    for (Buyer *buyer = market->buyers; buyer < market->buyers + market->buyer_count; buyer++) {
        buyer->move_cost =
            worth_from(fmin(cost / buyer->score_per_worth, MOST_MOVE_COST * (double)WORTH_RANGE));
        buyer->has_row = false;
    }
    market->problem.move_cost = cost;
}

static inline Worth item_worth(const Buyer *buyer, int item, bool stays) {
    const double units = item_sum(&buyer->view.stats[item], buyer->per_unit);
    const Worth whole = (Worth)units;
    return (whole + ((double)whole < units)) * WORTH_UNIT + (stays ? STAYING_BONUS : -buyer->move_cost);
}

const Offer *market_offers(Market *market, int buyer) {
    Buyer *taker = &market->buyers[buyer];
    Offer *offers = &market->offers[market->keeps_rows ? buyer * market->item_count : 0];
    if (taker->has_row && (market->keeps_rows || market->last_taker == buyer)) {
        return offers;
    }
    taker->has_row = true;
    market->last_taker = buyer;
    const bool is_choosy = buyer_is_choosy(taker);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int item = market->shape_starts[shape]; item < market->shape_starts[shape + 1]; item++) {
            offers[item] = item + (!is_choosy || buyer_may_take(taker, item)
                                       ? item_worth(taker, item, item == taker->worn.mods[shape])
                                       : -FORFEIT);
        }
    }
    market->work += (int64_t)WORK_PER_OFFER * market->item_count * (1 + is_choosy);
    return offers;
}

Worth market_item_worth(const Market *market, int buyer, int item) {
    const Buyer *taker = &market->buyers[buyer];
    return item_worth(taker, item, taker->worn.mods[market_shape(market, item)] == item);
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

void market_find_holders(const Market *market, const Loadout *loadouts, int *holders) {
    for (int item = 0; item < market->item_count; item++) {
        holders[item] = NO_TOON;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        loadout_mark(&loadouts[buyer], holders, buyer);
    }
}

Outfit market_outfit(Market *market, const Loadout *items, double bound) {
    Loadout *loadouts = market->outfitted;
    problem_wear_as_before(&market->problem, loadouts);
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const bool is_fragile = restrictions_fragile(market->buyers[buyer].kept) != 0;
        const Loadout taken = loadout_translate(&items[buyer], market->mods);
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = taken.mods[shape];
            const int wearer = mod != NO_MOD ? market->wearers[mod] : NO_TOON;
            if (wearer != NO_TOON && loadouts[wearer].mods[shape] == mod) {
                loadouts[wearer].mods[shape] = NO_MOD;
            }
            int *slot = &loadouts[market->buyers[buyer].toon].mods[shape];
            const bool stays =
                mod == NO_MOD && *slot != NO_MOD && !is_fragile && !problem_can_use(&market->problem, *slot);
            *slot = stays ? *slot : mod;
        }
    }
    return moves_plan(&market->problem, loadouts, market->moves, bound);
}

Worth market_noise(const Market *market) {
    return STAYING_BONUS / 2 * market->buyer_count;
}

double market_score(const Market *market, Worth total) {
    return market->locked_score + (double)total * market->score_per_worth;
}
