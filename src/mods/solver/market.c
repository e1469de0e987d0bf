#include "mods/solver/market.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>

_Static_assert(PROBLEM_MAX_MODS < WORTH_UNIT - 1, "an item must fit in an offer's low bits");

/* More than rounding can add to a loadout. */
#define STAYING_BONUS (16 * WORTH_UNIT)
#define MOST_OVERRATING ((SHAPE_COUNT + 1) * STAYING_BONUS)

enum { WORK_PER_OFFER = 3, MOST_KEPT_OFFERS = 1 << 24, GOOD_MODS_IN_RANGE = 30 };

static MarketItem item_from(const Problem *problem, int index) {
    const Mod *mod = &problem->mods[index];
    MarketItem item = {index, NO_TOON, {(uint8_t)mod->primary.stat}, {mod->primary.value}};
    for (int i = 0; i < mod->secondary_count; i++) {
        item.stats[i + 1] = (uint8_t)mod->secondaries[i].stat;
        item.amounts[i + 1] = mod->secondaries[i].value;
    }
    return item;
}

static void add_items(Market *market, const Problem *problem, const int *wearers) {
    market->items = alloc_zeroed((size_t)problem->mod_count, sizeof *market->items);
    market->kinds = alloc_zeroed((size_t)problem->mod_count, sizeof *market->kinds);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        for (int index = 0; index < problem->mod_count; index++) {
            const Mod *mod = &problem->mods[index];
            if ((int)mod->shape != shape || !problem_can_use(problem, index) ||
                (wearers[index] != NO_TOON && problem->toons[wearers[index]].locked)) {
                continue;
            }
            market->kinds[market->item_count] =
                (uint8_t)kind_of(shape, (int)mod->set, mod->level == MOD_MAX_LEVEL);
            market->items[market->item_count++] = item_from(problem, index);
        }
        market->shape_starts[shape + 1] = market->item_count;
    }
}

/* No loadout has more of any stat. */
static StatTotals find_reach(const Market *market, Rules rules) {
    StatTotals reach = {{0}};
    for (int index = 0; index < market->item_count; index++) {
        const MarketItem *item = &market->items[index];
        StatTotals own = {{0}};
        for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
            const int stat = item->stats[i];
            own.of[stat] += SHAPE_COUNT * fabs(item->amounts[i]);
            reach.of[stat] = own.of[stat] > reach.of[stat] ? own.of[stat] : reach.of[stat];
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
        if (range > 0 && !problem->toons[toon].locked) {
            ranks[count++] = (ToonRange){toon, range};
        }
    }
    qsort(ranks, (size_t)count, sizeof *ranks, widest_first);
    return count;
}

static Buyer buyer_from(const Problem *problem, int toon, double range) {
    const double units_in_range = (double)WORTH_RANGE / (double)WORTH_UNIT;
    Buyer buyer = {.toon = toon, .worn = LOADOUT_EMPTY};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        /* The limit only meets a stat that no mod has, and keeps its product with 0 a number. */
        const double share = fmax(-1e200, fmin(problem->toons[toon].per_unit[stat] / range, 1e200));
        buyer.per_unit[stat] = share * units_in_range;
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const double units = buyer.per_unit[SET_RULES[set].stat] * SET_RULES[set].bonus[problem->rules];
        buyer.bonus[set] = (Worth)ceil(units) * WORTH_UNIT;
        buyer.dislikes_a_set |= buyer.bonus[set] < 0;
    }
    return buyer;
}

static void add_buyers(Market *market, const Problem *problem, const int *wearers) {
    ToonRange *ranks = alloc_zeroed((size_t)problem->toon_count, sizeof *ranks);
    int *buyer_of = alloc_zeroed((size_t)problem->toon_count, sizeof *buyer_of);
    market->buyer_count = rank_toons(market, problem, ranks);
    market->buyers = alloc_zeroed((size_t)market->buyer_count, sizeof *market->buyers);
    const double range = market->buyer_count > 0 ? ranks[0].range : 1;
    market->score_per_worth = range / (double)WORTH_RANGE;
    /* Past this cost no move pays, so a higher one changes nothing. */
    market->move_cost = worth_from(fmin(problem->move_cost / range, 4) * (double)WORTH_RANGE);

    for (int toon = 0; toon < problem->toon_count; toon++) {
        buyer_of[toon] = NO_TOON;
    }
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        market->buyers[buyer] = buyer_from(problem, ranks[buyer].toon, range);
        market->buyers[buyer].mod_value = fmax(
            ranks[buyer].range / range * (double)WORTH_RANGE / GOOD_MODS_IN_RANGE, (double)STAYING_BONUS);
        market->most_total += (Worth)(ranks[buyer].range / range * (double)WORTH_RANGE) + MOST_OVERRATING;
        buyer_of[ranks[buyer].toon] = buyer;
    }
    for (int item = 0; item < market->item_count; item++) {
        const int toon = wearers[market->items[item].mod];
        if (toon != NO_TOON && buyer_of[toon] != NO_TOON) {
            market->items[item].wearer = buyer_of[toon];
            market->buyers[buyer_of[toon]].worn.mods[kind_shape(market->kinds[item])] = item;
        }
    }
    free(ranks);
    free(buyer_of);
}

Market market_create(const Problem *problem) {
    Market market = {.rules = problem->rules};
    int *wearers = alloc_zeroed((size_t)problem->mod_count, sizeof *wearers);
    problem_find_wearers(problem, wearers);
    add_items(&market, problem, wearers);
    add_buyers(&market, problem, wearers);
    free(wearers);
    const bool keeps_rows = (int64_t)market.buyer_count * market.item_count <= MOST_KEPT_OFFERS;
    const size_t rows = keeps_rows ? (size_t)market.buyer_count : 1;
    market.offers = alloc_resize(NULL, rows * (size_t)market.item_count, sizeof *market.offers);
    market.has_row = keeps_rows ? alloc_zeroed(rows, sizeof *market.has_row) : NULL;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        if (problem->toons[toon].locked) {
            market.locked_score += problem_toon_score(problem, toon, &problem->toons[toon].worn);
        }
    }
    return market;
}

void market_free(Market *market) {
    free(market->buyers);
    free(market->items);
    free(market->kinds);
    free(market->offers);
    free(market->has_row);
}

static inline Worth item_worth(const Market *market, int buyer, const MarketItem *item) {
    const double *per_unit = market->buyers[buyer].per_unit;
    const uint8_t *stats = item->stats;
    const double *amounts = item->amounts;
    const double units = per_unit[stats[0]] * amounts[0] + per_unit[stats[1]] * amounts[1] +
                         per_unit[stats[2]] * amounts[2] + per_unit[stats[3]] * amounts[3] +
                         per_unit[stats[4]] * amounts[4];
    const Worth whole = (Worth)units;
    const Worth worth = (whole + ((double)whole < units)) * WORTH_UNIT;
    return worth + (item->wearer == buyer ? STAYING_BONUS : -market->move_cost);
}

Worth market_item_worth(const Market *market, int buyer, int item) {
    return item_worth(market, buyer, &market->items[item]);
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
    const Market fixed = *market; /* a copy, which the compiler knows that `offers` cannot overlap */
    for (int item = 0; item < fixed.item_count; item++) {
        offers[item] = item_worth(&fixed, buyer, &fixed.items[item]) + item;
    }
    market->work += (int64_t)WORK_PER_OFFER * market->item_count;
    return offers;
}

Worth market_set_worth(const Market *market, int buyer, const Loadout *loadout) {
    int worn[SET_COUNT] = {0};
    int maxed[SET_COUNT] = {0};
    Worth worth = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] == NO_MOD) {
            continue;
        }
        const int kind = market->kinds[loadout->mods[shape]];
        const int set = kind_set(kind);
        const int below_size = SET_RULES[set].size - 1; /* a mask, as sizes are 2 and 4 */
        int completed = (++worn[set] & below_size) == 0;
        if (kind_tier(kind) == 1) {
            completed += (++maxed[set] & below_size) == 0;
        }
        worth += completed * market->buyers[buyer].bonus[set];
    }
    return worth;
}

Worth market_loadout_worth(const Market *market, int buyer, const Loadout *loadout) {
    Worth worth = market_set_worth(market, buyer, loadout);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            worth += market_item_worth(market, buyer, loadout->mods[shape]);
        }
    }
    return worth;
}

Worth market_noise(const Market *market) {
    return STAYING_BONUS / 2 * market->buyer_count;
}

double market_score(const Market *market, Worth total) {
    return market->locked_score + (double)total * market->score_per_worth;
}
