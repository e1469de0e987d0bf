#include "mods/solver/turns.h"

#include "base/alloc.h"
#include "mods/solver/ties.h"

#include <stdlib.h>

/* The test of one item may take this part of a turn's allowance. */
enum { TESTS_IN_ALLOWANCE = 8 };

/* Below even six moves at the highest cost. */
#define ANY_WORTH (-2 * FORFEIT)

/* A toon whose stat a limit refers to has a turn, even if it values nothing. */
static void mark_referred_stats(Turns *turns) {
    for (int toon = 0; toon < turns->problem.toon_count; toon++) {
        const Restrictions *asked = &turns->asked[toon].restrictions;
        for (const Limit *limit = asked->limits; limit < asked->limits + asked->limit_count; limit++) {
            if (limit->basis != LIMIT_ABSOLUTE && !turns->asked[toon].locked &&
                problem_enforces(&turns->problem, toon, limit)) {
                Restrictions *other = &turns->toons[limit->other].restrictions;
                other->pledge.stats |= 1U << limit->stat;
                other->asked |= restriction_bit(RESTRICTION_PLEDGE);
            }
        }
    }
}

Turns *turns_create(const Problem *problem, int64_t allowance) {
    Turns *turns = alloc_zeroed(1, sizeof *turns);
    const size_t toons = (size_t)problem->toon_count;
    *turns = (Turns){*problem,
                     alloc_copy(problem->toons, toons, sizeof(Toon)),
                     problem->toons,
                     .settled = alloc_zeroed(toons, sizeof(Loadout)),
                     .allowance = allowance,
                     .is_proven = true};
    turns->problem.toons = turns->toons;
    mark_referred_stats(turns);
    Market *market = &turns->market;
    *market = market_create(&turns->problem, SCALE_APART);
    turns->seating = seating_create(market, allowance);
    turns->buyers = market_buyers_in_order(market);
    turns->tested_in = alloc_zeroed((size_t)market->item_count, sizeof(int));
    turns->net_score = market->locked_score;
    for (int rank = 0; rank < market->buyer_count; rank++) {
        turns->seating.seats[turns->buyers[rank]].rank = rank;
    }
    for (int toon = 0; toon < problem->toon_count; toon++) {
        turns->settled[toon] = problem->toons[toon].worn;
        turns->toons[toon].restrictions.asked = 0;
    }
    return turns;
}

void turns_free(Turns *turns) {
    if (turns == NULL) {
        return;
    }
    seating_free(&turns->seating);
    market_free(&turns->market);
    free(turns->toons);
    free(turns->buyers);
    free(turns->settled);
    free(turns->tested_in);
    free(turns);
}

bool turns_finished(const Turns *turns) {
    return turns->next_rank == turns->market.buyer_count;
}

/* Tries by itself each held item of the loadout that this turn has not tried. One that cannot be freed now
 * never can be, so later turns are spared it. So they are where the search gave up, or each doubt would breed
 * more. Says whether there was such a one. */
static bool rule_out_any(Turns *turns, int buyer, const Loadout *wanted) {
    Seating *seating = &turns->seating;
    const bool was_cut = seating->was_cut;
    bool any = false;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = wanted->mods[shape];
        if (item == NO_MOD || seating->claims[item].holders == 0 ||
            turns->tested_in[item] > turns->next_rank) {
            continue;
        }
        turns->tested_in[item] = turns->next_rank + 1;
        seating->was_cut = false;
        seating->last_work = turns->market.work + turns->allowance / TESTS_IN_ALLOWANCE;
        if (!seating_could_free(seating, buyer, item)) {
            seating->claims[item].closed_from = turns->next_rank;
            turns->is_proven &= !seating->was_cut;
            any = true;
        }
    }
    seating->was_cut = was_cut;
    return any;
}

/* Gives the buyer a loadout that is worth `least`, or leaves all as it was. */
static bool seat_at_least(Turns *turns, int buyer, Worth least, int64_t last_work) {
    Seating *seating = &turns->seating;
    const Loadout before = seating->seats[buyer].loadout;
    seating->seats[buyer].floor = least;
    seating_put(seating, buyer, LOADOUT_EMPTY);
    Choice choice;
    bool found = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL);
    while (found && rule_out_any(turns, buyer, &choice.loadout)) {
        found = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL);
    }
    seating->last_work = last_work;
    found = found && seating_make_room(seating, buyer, choice.loadout);
    if (!found) {
        seating_put(seating, buyer, before);
    }
    return found;
}

static bool take_best_free(Seating *seating, int buyer, Worth least) {
    Choice choice;
    const bool found = seating_choose(seating, buyer, REACH_FREE, least, &choice, NULL);
    if (found) {
        seating_put(seating, buyer, choice.loadout);
    }
    return found;
}

/* After a search for `least` has failed: the most that the buyer may yet be able to have, or WORTH_NONE. */
static Worth find_doubt(Turns *turns, int buyer, Worth least) {
    Seating *seating = &turns->seating;
    if (!seating->was_cut) {
        return WORTH_NONE;
    }
    Choice choice;
    seating->was_cut = false;
    const bool is_open = seating_choose(seating, buyer, REACH_ALL, least, &choice, NULL) || seating->was_cut;
    turns->is_proven &= !is_open;
    return is_open ? choice.limit : WORTH_NONE;
}

static bool can_meet(Turns *turns, int buyer, RestrictionSet restrictions) {
    Seating *seating = &turns->seating;
    market_restrict(&turns->market, buyer, restrictions);
    if (buyer_accepts(&turns->market.buyers[buyer], &seating->seats[buyer].loadout) ||
        take_best_free(seating, buyer, ANY_WORTH)) {
        return true;
    }
    seating->was_cut = false;
    return seat_at_least(turns, buyer, ANY_WORTH, turns->market.work + turns->allowance);
}

/* Usually all can be met. Where not, they are tried one by one. */
static RestrictionSet keep_restrictions(Turns *turns, int buyer, RestrictionSet asked) {
    if (can_meet(turns, buyer, asked)) {
        return asked;
    }
    RestrictionSet kept = 0;
    for (RestrictionSet left = asked; left != 0; left &= left - 1) {
        const RestrictionSet more = kept | (left & -left);
        if (can_meet(turns, buyer, more)) {
            kept = more;
        } else {
            find_doubt(turns, buyer, ANY_WORTH);
        }
    }
    market_restrict(&turns->market, buyer, kept);
    return kept;
}

/* Makes the toon's limits absolute, and returns the restrictions that are enforced. */
static RestrictionSet resolve_limits(Turns *turns, int toon) {
    Restrictions *restrictions = &turns->toons[toon].restrictions;
    RestrictionSet enforced = turns->asked[toon].restrictions.asked;
    for (int i = 0; i < restrictions->limit_count; i++) {
        if (problem_enforces(&turns->problem, toon, &restrictions->limits[i])) {
            restrictions->limits[i] =
                problem_resolve(&turns->problem, turns->settled, restrictions->limits[i]);
        } else {
            enforced &= ~restriction_bit(RESTRICTION_LIMIT + i);
        }
    }
    return enforced;
}

static Worth worth_of(const Turns *turns, int buyer) {
    return market_loadout_worth(&turns->market, buyer, &turns->seating.seats[buyer].loadout);
}

static void take_best(Turns *turns, int buyer) {
    Seating *seating = &turns->seating;
    take_best_free(seating, buyer, worth_of(turns, buyer));
    const int64_t last_work = turns->market.work + turns->allowance;
    do {
        seating->was_cut = false;
    } while (seat_at_least(turns, buyer, worth_of(turns, buyer) + SEATING_TIE, last_work));
    const Worth worth = worth_of(turns, buyer);
    const Worth most = worth_max(worth, find_doubt(turns, buyer, worth + SEATING_TIE));
    const double score_per_worth = turns->market.buyers[buyer].score_per_worth;
    seating->seats[buyer].floor = worth - SEATING_TIE;
    turns->net_score += (double)worth * score_per_worth;
    turns->shortfall += (double)(most - worth) * score_per_worth;
}

static void make_pledge(Turns *turns, int buyer, RestrictionSet kept) {
    const int toon = turns->market.buyers[buyer].toon;
    Restrictions *restrictions = &turns->toons[toon].restrictions;
    turns->settled[toon] = market_mods_of(&turns->market, &turns->seating.seats[buyer].loadout);
    restrictions->pledge.least_score = -INFINITY;
    for (unsigned left = restrictions->pledge.stats; left != 0; left &= left - 1) {
        const FinalStat stat = (FinalStat)__builtin_ctz(left);
        restrictions->pledge.values[stat] =
            problem_final_stat(&turns->problem, toon, &turns->settled[toon], stat);
    }
    restrictions->asked = kept | restriction_bit(RESTRICTION_PLEDGE);
    market_restrict(&turns->market, buyer, restrictions->asked);
}

void turns_take_next(Turns *turns) {
    const int buyer = turns->buyers[turns->next_rank];
    const RestrictionSet kept =
        keep_restrictions(turns, buyer, resolve_limits(turns, turns->market.buyers[buyer].toon));
    take_best(turns, buyer);
    make_pledge(turns, buyer, kept);
    ties_list(&turns->seating, buyer);
    ties_close_items(&turns->seating, ++turns->next_rank);
}

bool turns_beat(const Turns *turns, const Turns *other) {
    for (int rank = 0; rank < turns->market.buyer_count; rank++) {
        const int buyer = turns->buyers[rank];
        const RestrictionSet kept = turns->market.buyers[buyer].kept;
        const RestrictionSet differing = kept ^ other->market.buyers[buyer].kept;
        const Worth lead = turns->seating.seats[buyer].floor - other->seating.seats[buyer].floor;
        if (differing != 0 || llabs(lead) > 2 * SEATING_TIE) {
            return differing != 0 ? (kept & differing & -differing) != 0 : lead > 0;
        }
    }
    return turns->shortfall <= other->shortfall;
}
