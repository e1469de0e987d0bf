#include "mods/solver/polish.h"

enum { WORK_PER_EDGE = 3, WORK_PER_VISIT = 30, WORK_PER_BUYER = 150 };

#define UNREACHED INT64_MAX

typedef struct {
    Worth price;
    Worth distance;
    int holder;
    int wanted_by; /* the buyer before it on the shortest path */
} Spot;

typedef struct {
    Offer *edges; /* what each item of the shape would add to its other five */
    int edge_count;
    int item; /* or NO_MOD */
    Worth surplus;
} Bidder;

struct Polish {
    Market *market;
    const Shortlists *lists;
    Loadout *loadouts;
    bool is_wide;
    Offer *edges; /* room for all the bidders' */
    Offer *next_edge;
    Bidder *bidders;
    Spot *spots;  /* by item */
    int *reached; /* items: the settled ones, then the others */
    int shape;
    int next_buyer;
    int shapes_without_gain;
    Worth worth_before;
};

Polish *polish_create(const Shortlists *lists, Loadout *loadouts) {
    Market *market = lists->market;
    const int most_edges = 1 + (market->keeps_rows ? market->item_count : lists->room);
    Polish *polish = market_array(market, 1, sizeof *polish);
    *polish = (Polish){market,
                       lists,
                       loadouts,
                       .edges = market_array(market, market->buyer_count * most_edges, sizeof(Offer)),
                       .bidders = market_array(market, market->buyer_count, sizeof(Bidder)),
                       .spots = market_array(market, market->item_count, sizeof(Spot)),
                       .reached = market_array(market, market->item_count, sizeof(int))};
    return polish;
}

static void start_shape(Polish *polish, int shape) {
    polish->shape = shape;
    polish->next_buyer = 0;
    polish->next_edge = polish->edges;
    polish->worth_before = 0;
    const int *starts = polish->market->shape_starts;
    for (int item = starts[shape]; item < starts[shape + 1]; item++) {
        polish->spots[item] = (Spot){0, UNREACHED, NO_TOON, NO_TOON};
    }
}

void polish_start(Polish *polish, bool is_wide) {
    polish->is_wide = is_wide && polish->market->keeps_rows;
    polish->shapes_without_gain = 0;
    start_shape(polish, 0);
}

/* By lane: what one more such mod adds to the sets of the other five. */
static void find_completions(const Buyer *buyer, const Loadout *others, Worth completions[LANE_COUNT]) {
    const SetTally tally = buyer_tally_sets(buyer, others);
    for (int set = 0; set < SET_COUNT; set++) {
        const int below_size = SET_RULES[set].size - 1;
        const bool completes = (tally.worn[set] & below_size) == below_size;
        const bool doubles = (tally.maxed[set] & below_size) == below_size;
        completions[lane_of(set, 0)] = completes * buyer->bonus[set];
        completions[lane_of(set, 1)] = (completes + doubles) * buyer->bonus[set];
    }
}

/* Keeps the edges that the buyer accepts. Where it may not go without, they all rise by more than any other
 * buyer gains. Returns that rise. */
static Worth restrict_edges(Polish *polish, const Buyer *buyer, Bidder *bidder, Loadout others) {
    const Worth rise = buyer_accepts(buyer, &others) ? 0 : FORFEIT / 2;
    int kept = 0;
    for (int i = 0; i < bidder->edge_count; i++) {
        others.mods[polish->shape] = offer_item(bidder->edges[i]);
        bidder->edges[kept] = bidder->edges[i] + rise;
        kept += buyer_accepts(buyer, &others);
    }
    polish->market->work += (int64_t)WORK_PER_VISIT * bidder->edge_count;
    bidder->edge_count = kept;
    return rise;
}

static void add_bidder(Polish *polish, int index) {
    Market *market = polish->market;
    const Buyer *buyer = &market->buyers[index];
    Loadout others = polish->loadouts[index];
    const int held = others.mods[polish->shape];
    others.mods[polish->shape] = NO_MOD;
    Worth completions[LANE_COUNT];
    find_completions(buyer, &others, completions);
    const int first = market->shape_starts[polish->shape];
    const int end = market->shape_starts[polish->shape + 1];
    const Offer *list =
        polish->is_wide ? market_offers(market, index) + first : shortlist_of(polish->lists, index);
    const int list_count = polish->is_wide ? end - first : polish->lists->counts[index];
    Bidder bidder = {polish->next_edge, .item = NO_MOD};
    for (int i = 0; i < list_count; i++) {
        const int item = offer_item(list[i]);
        bidder.edges[bidder.edge_count] = list[i] + completions[kind_lane(buyer->view.kinds[item])];
        bidder.edge_count += (item >= first) & (item < end) & (item != held);
    }
    if (held != NO_MOD) {
        const Worth worth =
            market_item_worth(market, index, held) + completions[kind_lane(buyer->view.kinds[held])];
        bidder.edges[bidder.edge_count++] = worth + held;
        polish->worth_before += worth;
    }
    const Worth rise = buyer->needs.any ? restrict_edges(polish, buyer, &bidder, others) : 0;
    polish->worth_before += held != NO_MOD ? rise : 0;
    polish->bidders[index] = bidder;
    polish->next_edge += bidder.edge_count;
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
    const Offer *edges = bidder->edges;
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
