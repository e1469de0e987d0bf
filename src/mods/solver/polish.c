#include "mods/solver/polish.h"

#include "base/alloc.h"
#include "base/common.h"

#include <stdlib.h>

enum { WORK_PER_EDGE = 3, WORK_PER_VISIT = 30, WORK_PER_BUYER = 150 };

#define UNREACHED INT64_MAX

typedef struct {
    Worth price;
    Worth distance;
    int holder;
    int wanted_by; /* the buyer before it on the shortest path */
} Spot;

typedef struct {
    int edge_count;
    int item; /* or NO_MOD */
    Worth surplus;
} Bidder;

struct Polish {
    Market *market;
    const Shortlists *lists;
    Loadout *loadouts;
    bool is_wide;
    int room;     /* for one buyer's edges */
    Offer *edges; /* by buyer: what each item of the shape would add to its other five */
    Bidder *bidders;
    Spot *spots;  /* by item */
    int *reached; /* items: the settled ones, then the others */
    int shape;
    int next_buyer;
    int shapes_without_gain;
    Worth worth_before;
};

Polish *polish_create(Market *market, const Shortlists *lists) {
    Polish *polish = alloc_zeroed(1, sizeof *polish);
    polish->market = market;
    polish->lists = lists;
    polish->bidders = alloc_zeroed((size_t)market->buyer_count, sizeof(Bidder));
    polish->spots = alloc_zeroed((size_t)market->item_count, sizeof(Spot));
    polish->reached = alloc_zeroed((size_t)market->item_count, sizeof(int));
    return polish;
}

void polish_free(Polish *polish) {
    free(polish->edges);
    free(polish->bidders);
    free(polish->spots);
    free(polish->reached);
    free(polish);
}

static void start_shape(Polish *polish, int shape) {
    polish->shape = shape;
    polish->next_buyer = 0;
    polish->worth_before = 0;
    const int *starts = polish->market->shape_starts;
    for (int item = starts[shape]; item < starts[shape + 1]; item++) {
        polish->spots[item] = (Spot){0, UNREACHED, NO_TOON, NO_TOON};
    }
}

void polish_start(Polish *polish, Loadout *loadouts, bool is_wide) {
    const Market *market = polish->market;
    polish->is_wide = is_wide && market->has_row != NULL;
    polish->room = polish->lists->room + 1;
    for (int shape = 0; polish->is_wide && shape < SHAPE_COUNT; shape++) {
        polish->room =
            int_max(polish->room, market->shape_starts[shape + 1] - market->shape_starts[shape] + 1);
    }
    polish->edges =
        alloc_resize(polish->edges, (size_t)market->buyer_count * (size_t)polish->room, sizeof(Offer));
    polish->loadouts = loadouts;
    polish->shapes_without_gain = 0;
    start_shape(polish, 0);
}

static Offer *edges_of(const Polish *polish, int buyer) {
    return polish->edges + (size_t)buyer * (size_t)polish->room;
}

/* By lane: what one more such mod adds to the sets of the other shapes. */
static void find_completions(const Polish *polish, int buyer, Worth completions[LANE_COUNT]) {
    const Market *market = polish->market;
    int counts[LANE_COUNT] = {0};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int item = polish->loadouts[buyer].mods[shape];
        if (shape != polish->shape && item != NO_MOD) {
            counts[kind_lane(market->buyers[buyer].view.kinds[item])]++;
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        const int below_size = SET_RULES[set].size - 1;
        const int maxed = counts[lane_of(set, 1)];
        const int worn = counts[lane_of(set, 0)] + maxed;
        const Worth bonus = market->buyers[buyer].bonus[set];
        completions[lane_of(set, 0)] = (worn & below_size) == below_size ? bonus : 0;
        completions[lane_of(set, 1)] =
            completions[lane_of(set, 0)] + ((maxed & below_size) == below_size ? bonus : 0);
    }
}

/* Keeps the edges that the buyer accepts. Where it may not go without, they all rise by more than any other
 * buyer gains. Returns that rise. */
static Worth restrict_edges(Polish *polish, int buyer) {
    const Buyer *bidder = &polish->market->buyers[buyer];
    Offer *edges = edges_of(polish, buyer);
    Loadout loadout = polish->loadouts[buyer];
    loadout.mods[polish->shape] = NO_MOD;
    const Worth rise = buyer_accepts(bidder, &loadout) ? 0 : FORFEIT / 2;
    int kept = 0;
    for (int i = 0; i < polish->bidders[buyer].edge_count; i++) {
        loadout.mods[polish->shape] = offer_item(edges[i]);
        edges[kept] = edges[i] + rise;
        kept += buyer_accepts(bidder, &loadout);
    }
    polish->market->work += (int64_t)WORK_PER_VISIT * polish->bidders[buyer].edge_count;
    polish->bidders[buyer].edge_count = kept;
    return rise;
}

static void add_bidder(Polish *polish, int buyer) {
    Market *market = polish->market;
    Worth completions[LANE_COUNT];
    find_completions(polish, buyer, completions);
    const uint8_t *kinds = market->buyers[buyer].view.kinds;
    const int held = polish->loadouts[buyer].mods[polish->shape];
    const int first = market->shape_starts[polish->shape];
    const int end = market->shape_starts[polish->shape + 1];
    const Offer *list =
        !polish->is_wide ? shortlist_of(polish->lists, buyer) : market_offers(market, buyer) + first;
    const int list_count = !polish->is_wide ? polish->lists->counts[buyer] : end - first;
    Offer *edges = edges_of(polish, buyer);
    int count = 0;
    for (int i = 0; i < list_count; i++) {
        const int item = offer_item(list[i]);
        edges[count] = list[i] + completions[kind_lane(kinds[item])];
        count += (item >= first) & (item < end) & (item != held);
    }
    if (held != NO_MOD) {
        const Worth worth = market_item_worth(market, buyer, held) + completions[kind_lane(kinds[held])];
        edges[count++] = worth + held;
        polish->worth_before += worth;
    }
    polish->bidders[buyer] = (Bidder){count, NO_MOD, 0};
    if (market->buyers[buyer].needs.any) {
        const Worth rise = restrict_edges(polish, buyer);
        polish->worth_before += held != NO_MOD ? rise : 0;
    }
    market->work += WORK_PER_BUYER + list_count;
}

/* The cheapest chain of takings so far that ends with a buyer going without. */
typedef struct {
    int settled;
    int reached;
    int quitter;
    Worth length;
} Path;

static void reach_from(Polish *polish, Path *path, int buyer, Worth distance) {
    const Bidder *bidder = &polish->bidders[buyer];
    const Worth base = distance + bidder->surplus;
    if (base < path->length) {
        path->length = base;
        path->quitter = buyer;
    }
    const Offer *edges = edges_of(polish, buyer);
    for (int i = 0; i < bidder->edge_count; i++) {
        Spot *spot = &polish->spots[offer_item(edges[i])];
        const Worth through = base + spot->price - offer_worth(edges[i]);
        if (through < spot->distance && through < path->length) {
            if (spot->distance == UNREACHED) {
                polish->reached[path->reached++] = offer_item(edges[i]);
            }
            spot->distance = through;
            spot->wanted_by = buyer;
        }
    }
    polish->market->work +=
        WORK_PER_VISIT + WORK_PER_EDGE * bidder->edge_count + path->reached - path->settled;
}

/* NO_MOD when nothing is nearer than going without. */
static int settle_nearest(Polish *polish, Path *path) {
    int nearest = -1;
    Worth distance = path->length;
    for (int i = path->settled; i < path->reached; i++) {
        const Worth candidate = polish->spots[polish->reached[i]].distance;
        nearest = candidate < distance ? i : nearest;
        distance = worth_min(candidate, distance);
    }
    if (nearest < 0) {
        return NO_MOD;
    }
    const int item = polish->reached[nearest];
    polish->reached[nearest] = polish->reached[path->settled];
    polish->reached[path->settled++] = item;
    return item;
}

static void place_bidder(Polish *polish, int buyer) {
    Path path = {.length = UNREACHED};
    reach_from(polish, &path, buyer, 0);
    int item = settle_nearest(polish, &path);
    for (; item != NO_MOD && polish->spots[item].holder != NO_TOON; item = settle_nearest(polish, &path)) {
        reach_from(polish, &path, polish->spots[item].holder, polish->spots[item].distance);
    }
    if (item != NO_MOD) {
        path.length = polish->spots[item].distance;
    } else {
        item = polish->bidders[path.quitter].item;
        polish->bidders[path.quitter].item = NO_MOD;
    }
    polish->bidders[buyer].surplus = -path.length;
    for (int i = 0; i < path.reached; i++) {
        Spot *spot = &polish->spots[polish->reached[i]];
        if (i < path.settled && spot->holder != NO_TOON) {
            spot->price += path.length - spot->distance;
            polish->bidders[spot->holder].surplus -= path.length - spot->distance;
        }
        spot->distance = UNREACHED;
    }
    while (item != NO_MOD) {
        const int taker = polish->spots[item].wanted_by;
        const int given_up = polish->bidders[taker].item;
        polish->spots[item].holder = taker;
        polish->bidders[taker].item = item;
        item = given_up;
    }
}

static void finish_shape(Polish *polish) {
    Worth worth = 0;
    for (int buyer = 0; buyer < polish->market->buyer_count; buyer++) {
        const Bidder *bidder = &polish->bidders[buyer];
        worth += bidder->item != NO_MOD ? bidder->surplus + polish->spots[bidder->item].price : 0;
        polish->loadouts[buyer].mods[polish->shape] = bidder->item;
    }
    polish->shapes_without_gain = worth > polish->worth_before ? 1 : polish->shapes_without_gain + 1;
}

bool polish_step(Polish *polish) {
    add_bidder(polish, polish->next_buyer);
    place_bidder(polish, polish->next_buyer);
    if (++polish->next_buyer == polish->market->buyer_count) {
        finish_shape(polish);
        start_shape(polish, (polish->shape + 1) % SHAPE_COUNT);
    }
    return polish->shapes_without_gain < SHAPE_COUNT;
}
