#include "mods/solver/admission.h"

#include "base/alloc.h"
#include "base/common.h"
#include "mods/solver/restricted.h"

#include <stdlib.h>
#include <string.h>

/* The work for a restriction that is hard to meet: a share of the total, within limits. */
enum { TOTAL_WORK = 300000000, LEAST_WORK = 500000, MOST_WORK = 20000000 };
enum { MOST_EXHAUSTIVE_ITEMS = 64, WORK_PER_ITEM = 4 };

/* In COST_UNITs. Buyers take the cheapest loadout that will do, so that most is left for the others. */
#define COST_UNIT (WORTH_RANGE >> 12)
#define COST_PER_SPEED 0.3
enum { COST_OF_ITEM = 4, COST_OF_TAKING = 20, COST_PER_DISPUTE = 4 };

struct Admission {
    Market *market;
    int next_rank;
    RestrictionSet tried; /* of that buyer's */
    Loadout *loadouts;    /* by buyer */
    int *disputes;        /* by item, as the next two are: how often it was taken from another */
    int *holders;
    Offer *offers;
    Worth *prices;    /* by good */
    int *queue;       /* a ring of the buyers who must choose again */
    uint64_t *denied; /* by buyer, in the exhaustive search: a bit for each item */
    int64_t allowance;
    int64_t last_work;
};

static RestrictionSet not_yet_kept(const Buyer *buyer) {
    return buyer->wearer->restrictions.asked & ~buyer->kept;
}

/* Moves on to the next buyer with a restriction that is still to try, and says whether there is one. */
static bool find_applicant(Admission *admission) {
    const Market *market = admission->market;
    while (admission->next_rank < market->buyer_count &&
           (not_yet_kept(&market->buyers[market->ranked[admission->next_rank]]) & ~admission->tried) == 0) {
        admission->next_rank++;
        admission->tried = 0;
    }
    return admission->next_rank < market->buyer_count;
}

Admission *admission_create(Market *market, const Loadout *start) {
    Admission *admission = market_array(market, 1, sizeof *admission);
    *admission = (Admission){market,
                             .loadouts = market_array(market, market->buyer_count, sizeof(Loadout)),
                             .disputes = market_array(market, market->item_count, sizeof(int)),
                             .holders = market_array(market, market->item_count, sizeof(int)),
                             .offers = market_array(market, market->item_count, sizeof(Offer)),
                             .prices = market_array(market, market->good_count, sizeof(Worth)),
                             .queue = market_array(market, market->buyer_count, sizeof(int)),
                             .denied = market_array(market, market->buyer_count, sizeof(uint64_t))};
    int applicants = 0;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        admission->loadouts[buyer] = start != NULL ? start[buyer] : LOADOUT_EMPTY;
        applicants += not_yet_kept(&market->buyers[buyer]) != 0;
    }
    admission->allowance = int_clamp(TOTAL_WORK / int_max(applicants, 1), LEAST_WORK, MOST_WORK);
    market_find_holders(market, admission->loadouts, admission->holders);
    return find_applicant(admission) ? admission : NULL;
}

/* Finds the buyer's cheapest loadout at `prices`. False where there is none. */
static bool choose(Admission *admission, int buyer, Loadout *loadout) {
    static const double SPEED[STAT_COUNT] = {[STAT_SPEED] = 1};
    Market *market = admission->market;
    const Buyer *chooser = &market->buyers[buyer];
    int count = 0;
    for (int item = 0; item < market->item_count; item++) {
        const double cost =
            COST_OF_ITEM + COST_PER_SPEED * fmin(item_sum(&chooser->view.stats[item], SPEED), 100);
        admission->offers[count] = worth_from(-cost * (double)COST_UNIT) + item;
        count += buyer_may_take(chooser, item);
    }
    market->work += (int64_t)WORK_PER_ITEM * market->item_count;
    const Request request = {
        buyer, admission->offers, count, admission->prices, .is_rough = true, .ignores_bonuses = true};
    Choice choice = restricted_loadout(market, &request, NULL);
    if (choice.limit > -FORFEIT && !buyer_accepts(chooser, &choice.loadout)) {
        /* The search for a narrow range was cut short. It is far easier where all cost the same. */
        for (int i = 0; i < count; i++) {
            const int item = offer_item(admission->offers[i]);
            admission->offers[i] = admission->prices[item] + item;
        }
        choice = restricted_loadout(market, &request, NULL);
    }
    *loadout = choice.loadout;
    return buyer_accepts(chooser, loadout);
}

/* The buyer takes what it needs, and those who lose an item choose again. An item costs more each time that
 * it is taken so, which makes buyers who can do without it look elsewhere (negotiated congestion). */
static bool negotiate(Admission *admission, int first) {
    const Market *market = admission->market;
    Loadout *loadouts = admission->loadouts;
    int head = 0;
    int tail = 0;
    loadout_mark(&loadouts[first], admission->holders, NO_TOON);
    admission->queue[tail++] = first;
    while (head < tail && market->work < admission->last_work) {
        const int buyer = admission->queue[head++ % market->buyer_count];
        for (int item = 0; item < market->item_count; item++) {
            const int cost = COST_PER_DISPUTE * admission->disputes[item] +
                             (admission->holders[item] != NO_TOON ? COST_OF_TAKING : 0);
            admission->prices[item] = worth_min(cost * COST_UNIT, WORTH_RANGE);
        }
        if (!choose(admission, buyer, &loadouts[buyer])) {
            return false;
        }
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int item = loadouts[buyer].mods[shape];
            const int loser = item != NO_MOD ? admission->holders[item] : NO_TOON;
            if (loser != NO_TOON) {
                admission->disputes[item]++;
                loadout_mark(&loadouts[loser], admission->holders, NO_TOON);
                admission->queue[tail++ % market->buyer_count] = loser;
            }
        }
        loadout_mark(&loadouts[buyer], admission->holders, buyer);
    }
    return head == tail;
}

static uint64_t items_of(const Loadout *loadout) {
    uint64_t items = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        items |= loadout->mods[shape] != NO_MOD ? UINT64_C(1) << loadout->mods[shape] : 0;
    }
    return items;
}

/* Gives the buyer a loadout with no denied item, if its present one will not do. */
static bool choose_undenied(Admission *admission, int buyer) {
    Loadout *loadout = &admission->loadouts[buyer];
    const uint64_t denied = admission->denied[buyer];
    if ((items_of(loadout) & denied) == 0 && buyer_accepts(&admission->market->buyers[buyer], loadout)) {
        return true;
    }
    market_find_holders(admission->market, admission->loadouts, admission->holders);
    for (int item = 0; item < admission->market->item_count; item++) {
        const bool is_held = admission->holders[item] != NO_TOON && admission->holders[item] != buyer;
        admission->prices[item] = (denied >> item & 1) != 0 ? FORFEIT : is_held ? WORTH_RANGE : 0;
    }
    return choose(admission, buyer, loadout);
}

static bool search_all(Admission *admission);

/* Either this buyer does without the item, or all the others do. */
static bool split_on(Admission *admission, int buyer, uint64_t item) {
    const size_t size = (size_t)admission->market->buyer_count * sizeof *admission->denied;
    uint64_t *before = alloc_copy(admission->denied, size, 1);
    bool found = false;
    for (int keeps = 0; keeps <= 1 && !found; keeps++) {
        for (int each = 0; each < admission->market->buyer_count; each++) {
            admission->denied[each] |= (each != buyer) == keeps ? item : 0;
        }
        found = search_all(admission);
        memcpy(admission->denied, before, size);
    }
    free(before);
    return found;
}

/* Exhaustive, but for the limit on work. */
static bool search_all(Admission *admission) {
    Market *market = admission->market;
    market->work += (int64_t)WORK_PER_ITEM * SHAPE_COUNT * market->buyer_count;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        if (market->work >= admission->last_work || !choose_undenied(admission, buyer)) {
            return false;
        }
    }
    uint64_t taken = 0;
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        const uint64_t items = items_of(&admission->loadouts[buyer]);
        const uint64_t shared = items & taken;
        if (shared != 0) {
            return split_on(admission, buyer, shared & -shared);
        }
        taken |= items;
    }
    return true;
}

/* On failure all is as it was. */
static bool attempt(Admission *admission, int buyer, bool is_exhaustive) {
    Market *market = admission->market;
    Loadout *loadouts = alloc_copy(admission->loadouts, (size_t)market->buyer_count, sizeof *loadouts);
    int *disputes = alloc_copy(admission->disputes, (size_t)market->item_count, sizeof *disputes);
    admission->last_work = market->work + admission->allowance;
    const bool found = is_exhaustive ? search_all(admission) : negotiate(admission, buyer);
    if (!found) {
        memcpy(admission->loadouts, loadouts, (size_t)market->buyer_count * sizeof *loadouts);
        memcpy(admission->disputes, disputes, (size_t)market->item_count * sizeof *disputes);
    }
    market_find_holders(market, admission->loadouts, admission->holders);
    free(loadouts);
    free(disputes);
    return found;
}

/* Among few items the exhaustive search settles it, unless its work runs out. */
static bool find_room(Admission *admission, int buyer) {
    const bool is_small = admission->market->item_count <= MOST_EXHAUSTIVE_ITEMS;
    return attempt(admission, buyer, is_small) ||
           (is_small && admission->market->work >= admission->last_work && attempt(admission, buyer, false));
}

static bool is_free(const Admission *admission, const Loadout *loadout) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD && admission->holders[loadout->mods[shape]] != NO_TOON) {
            return false;
        }
    }
    return true;
}

static void add_what_is_worn(const Admission *admission, Loadout *loadouts) {
    for (int index = 0; index < admission->market->buyer_count; index++) {
        const Buyer *buyer = &admission->market->buyers[index];
        loadouts[index] = admission->loadouts[index];
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int worn = buyer->worn.mods[shape];
            if (loadouts[index].mods[shape] == NO_MOD && worn != NO_MOD &&
                admission->holders[worn] == NO_TOON) {
                loadouts[index].mods[shape] = worn;
                loadouts[index].mods[shape] = buyer_accepts(buyer, &loadouts[index]) ? worn : NO_MOD;
            }
        }
    }
}

bool admission_step(Admission *admission, Loadout *loadouts) {
    Market *market = admission->market;
    const int applicant = market->ranked[admission->next_rank];
    const Buyer *buyer = &market->buyers[applicant];
    const RestrictionSet kept = buyer->kept;
    const RestrictionSet left = not_yet_kept(buyer) & ~admission->tried;
    Loadout *loadout = &admission->loadouts[applicant];
    if (admission->tried == 0 && kept == 0 && is_free(admission, &buyer->worn)) {
        *loadout = buyer->worn; /* so that what is met today needs no search */
        market_find_holders(market, admission->loadouts, admission->holders);
    }
    admission->tried |= left & -left;
    market_restrict(market, applicant, kept | (left & -left));
    if (!buyer_accepts(buyer, loadout) && !find_room(admission, applicant)) {
        market_restrict(market, applicant, kept);
    }
    add_what_is_worn(admission, loadouts);
    return find_applicant(admission);
}
