#include "mods/solver/admission.h"

#include "base/alloc.h"
#include "mods/solver/restricted.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The work for a restriction that is hard to meet: a share of the total, within limits. */
enum { TOTAL_WORK = 300000000, LEAST_WORK = 500000, MOST_WORK = 20000000 };
enum { MOST_EXHAUSTIVE_ITEMS = 64, WORK_PER_ITEM = 4 };

/* In COST_UNITs. Buyers take the cheapest loadout that will do, so that most is left for the others. */
#define COST_UNIT (WORTH_RANGE >> 12)
#define COST_PER_SPEED 0.3
enum { COST_OF_ITEM = 4, COST_OF_TAKING = 20, COST_PER_DISPUTE = 4 };

/* What a failed attempt is rolled back to. */
typedef struct {
    Loadout *loadouts; /* by buyer */
    int *disputes;     /* by item: how often it was taken from another */
} Holdings;

struct Admission {
    Market *market;
    int *applicants; /* buyers, the highest priority first */
    int applicant_count;
    int next_applicant;
    int next_restriction;
    Holdings now, saved;
    int *holders; /* by item, as the next is */
    Offer *offers;
    Worth *prices;    /* by good */
    int *queue;       /* a ring of the buyers who must choose again */
    uint64_t *denied; /* by buyer, in the exhaustive search: a bit for each item */
    int64_t allowance;
    int64_t last_work;
};

static Holdings holdings_create(const Market *market) {
    Holdings holdings = {alloc_zeroed((size_t)market->buyer_count, sizeof(Loadout)),
                         alloc_zeroed((size_t)market->item_count, sizeof(int))};
    for (int buyer = 0; buyer < market->buyer_count; buyer++) {
        holdings.loadouts[buyer] = LOADOUT_EMPTY;
    }
    return holdings;
}

static void holdings_copy(const Market *market, const Holdings *to, const Holdings *from) {
    memcpy(to->loadouts, from->loadouts, (size_t)market->buyer_count * sizeof(Loadout));
    memcpy(to->disputes, from->disputes, (size_t)market->item_count * sizeof(int));
}

static void set_holder(Admission *admission, const Loadout *loadout, int holder) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            admission->holders[loadout->mods[shape]] = holder;
        }
    }
}

static void find_holders(Admission *admission) {
    for (int item = 0; item < admission->market->item_count; item++) {
        admission->holders[item] = NO_TOON;
    }
    for (int buyer = 0; buyer < admission->market->buyer_count; buyer++) {
        set_holder(admission, &admission->now.loadouts[buyer], buyer);
    }
}

static RestrictionSet not_yet_kept(const Buyer *buyer) {
    return buyer->wearer->restrictions.asked & ~buyer->kept;
}

Admission *admission_create(Market *market, const Loadout *start) {
    const size_t buyers = (size_t)market->buyer_count;
    int *applicants = market_buyers_in_order(market);
    int count = 0;
    for (int rank = 0; rank < market->buyer_count; rank++) {
        applicants[count] = applicants[rank];
        count += not_yet_kept(&market->buyers[applicants[count]]) != 0;
    }
    if (count == 0) {
        free(applicants);
        return NULL;
    }
    Admission *admission = alloc_zeroed(1, sizeof *admission);
    *admission = (Admission){.market = market,
                             .applicants = applicants,
                             .applicant_count = count,
                             .now = holdings_create(market),
                             .saved = holdings_create(market),
                             .holders = alloc_zeroed((size_t)market->item_count, sizeof(int)),
                             .offers = alloc_zeroed((size_t)market->item_count, sizeof(Offer)),
                             .prices = alloc_zeroed((size_t)market_good_count(market), sizeof(Worth)),
                             .queue = alloc_zeroed(buyers, sizeof(int)),
                             .denied = alloc_zeroed(buyers, sizeof(uint64_t)),
                             .allowance = worth_max(LEAST_WORK, worth_min(TOTAL_WORK / count, MOST_WORK))};
    if (start != NULL) {
        memcpy(admission->now.loadouts, start, buyers * sizeof *start);
    }
    find_holders(admission);
    return admission;
}

void admission_free(Admission *admission) {
    if (admission == NULL) {
        return;
    }
    free(admission->applicants);
    free(admission->now.loadouts);
    free(admission->now.disputes);
    free(admission->saved.loadouts);
    free(admission->saved.disputes);
    free(admission->holders);
    free(admission->offers);
    free(admission->prices);
    free(admission->queue);
    free(admission->denied);
    free(admission);
}

/* Finds the buyer's cheapest loadout at `prices`. False where there is none. */
static bool choose(Admission *admission, int buyer, Loadout *loadout) {
    Market *market = admission->market;
    const Buyer *chooser = &market->buyers[buyer];
    int count = 0;
    for (int item = 0; item < market->item_count; item++) {
        const double cost = COST_OF_ITEM + COST_PER_SPEED * fmin(chooser->view.facts[item].speed, 100);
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
    Loadout *loadouts = admission->now.loadouts;
    int head = 0;
    int tail = 0;
    set_holder(admission, &loadouts[first], NO_TOON);
    admission->queue[tail++] = first;
    while (head < tail && market->work < admission->last_work) {
        const int buyer = admission->queue[head++ % market->buyer_count];
        for (int item = 0; item < market->item_count; item++) {
            const int cost = COST_PER_DISPUTE * admission->now.disputes[item] +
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
                admission->now.disputes[item]++;
                set_holder(admission, &loadouts[loser], NO_TOON);
                admission->queue[tail++ % market->buyer_count] = loser;
            }
        }
        set_holder(admission, &loadouts[buyer], buyer);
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
    Loadout *loadout = &admission->now.loadouts[buyer];
    const uint64_t denied = admission->denied[buyer];
    if ((items_of(loadout) & denied) == 0 && buyer_accepts(&admission->market->buyers[buyer], loadout)) {
        return true;
    }
    find_holders(admission);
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
        const uint64_t items = items_of(&admission->now.loadouts[buyer]);
        const uint64_t shared = items & taken;
        if (shared != 0) {
            return split_on(admission, buyer, shared & -shared);
        }
        taken |= items;
    }
    return true;
}

/* On failure the holdings are as they were. */
static bool find_room(Admission *admission, int buyer) {
    Market *market = admission->market;
    holdings_copy(market, &admission->saved, &admission->now);
    bool found = false;
    bool settled = false;
    for (bool exhaustive = market->item_count <= MOST_EXHAUSTIVE_ITEMS; !settled; exhaustive = false) {
        admission->last_work = market->work + admission->allowance;
        found = exhaustive ? search_all(admission) : negotiate(admission, buyer);
        settled = found || !exhaustive || market->work < admission->last_work;
        if (!found) {
            holdings_copy(market, &admission->now, &admission->saved);
        }
        find_holders(admission);
    }
    return found;
}

static bool is_free(const Admission *admission, const Loadout *loadout) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD && admission->holders[loadout->mods[shape]] != NO_TOON) {
            return false;
        }
    }
    return true;
}

bool admission_step(Admission *admission) {
    Market *market = admission->market;
    const int applicant = admission->applicants[admission->next_applicant];
    const Buyer *buyer = &market->buyers[applicant];
    const RestrictionSet asked = not_yet_kept(buyer);
    Loadout *loadout = &admission->now.loadouts[applicant];
    if (admission->next_restriction == 0 && buyer->kept == 0 && is_free(admission, &buyer->worn)) {
        set_holder(admission, loadout, NO_TOON);
        *loadout = buyer->worn; /* so that what is met today needs no search */
        set_holder(admission, loadout, applicant);
    }
    const int restriction =
        admission->next_restriction + __builtin_ctzll(asked >> admission->next_restriction);
    const RestrictionSet kept = buyer->kept;
    market_restrict(market, applicant, kept | restriction_bit(restriction));
    if (!buyer_accepts(buyer, loadout) && !find_room(admission, applicant)) {
        market_restrict(market, applicant, kept);
    }
    const bool is_last = asked >> restriction == 1;
    admission->next_restriction = is_last ? 0 : restriction + 1;
    admission->next_applicant += is_last;
    return admission->next_applicant < admission->applicant_count;
}

void admission_loadouts(const Admission *admission, Loadout *loadouts) {
    for (int index = 0; index < admission->market->buyer_count; index++) {
        const Buyer *buyer = &admission->market->buyers[index];
        loadouts[index] = admission->now.loadouts[index];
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
