#include "galleries/search.h"

#include "galleries/run.h"

#include <math.h>
#include <stddef.h>

enum { LARGE_BOARD_COLUMNS = 6 };

const BitSet NOTHING_FIXED[LAYER_COUNT] = {0};

/* A gain smaller than this is rounding, or not worth a move. */
static const double LEAST_GAIN = 1.001;
/* At the start, a search takes one time in three a change that costs this share of the haul's logarithm. */
static const double FIRST_TEMPERATURE = 0.25;
static const double LAST_TEMPERATURE = 0.01;

typedef struct {
    BoardLayout layout;
    double haul;
    bool found;
} Best;

static void consider(const Kit *kit, const BoardLayout *layout, Best *best) {
    const double haul = board_run(kit, layout, NULL);
    if (haul > best->haul && layout_recruit_count(layout, kit) <= MOST_RECRUITS_ON_BOARD) {
        *best = (Best){*layout, haul, true};
    }
}

static void consider_spares(const Kit *kit, const BoardLayout *layout, const BitSet *fixed, Best *best) {
    int spares[MAX_PIECES];
    for (int i = 0, count = layout_spares(layout, kit, spares); i < count; i++) {
        const Layer layer = kit_piece(kit, spares[i])->layer;
        const BitSet berths = kit_berths(kit) & ~fixed[layer];
        FOR_EACH_IN_SET (berth, berths) {
            BoardLayout changed = *layout;
            changed.at[layer][berth] = spares[i];
            consider(kit, &changed, best);
        }
    }
}

static void consider_swaps(const Kit *kit, const BoardLayout *layout, Layer layer, BitSet berths,
                           Best *best) {
    /* With a long arm he would solve a small board, and with a short one he is lost on a large one. */
    const Span span = kit->stage.columns >= LARGE_BOARD_COLUMNS ? SPAN_MINE : SPAN_BESIDE;
    FOR_EACH_IN_SET (a, berths) {
        FOR_EACH_IN_SET (b, berths & set_of_first(a) & berths_in_span(a, span)) {
            if (layout->at[layer][a] != layout->at[layer][b]) {
                BoardLayout changed = *layout;
                layout_swap(&changed, layer, a, b);
                consider(kit, &changed, best);
            }
        }
    }
}

bool foreman_move(const Kit *kit, BoardLayout *layout, const BitSet fixed[LAYER_COUNT]) {
    Best best = {.haul = board_run(kit, layout, NULL) * LEAST_GAIN};
    consider_spares(kit, layout, fixed, &best);
    for (Layer layer = 0; layer < LAYER_COUNT && !best.found; layer++) {
        consider_swaps(kit, layout, layer, kit_berths(kit) & ~fixed[layer], &best);
    }
    if (best.found) {
        *layout = best.layout;
    }
    return best.found;
}

BoardLayout foreman_layout(const Kit *kit, BoardLayout from) {
    while (foreman_move(kit, &from, NOTHING_FIXED)) {
    }
    return from;
}

void gullet_fill(const Kit *kit, BoardLayout *layout) {
    const int gullet = laws_gullet(&kit->laws);
    Best best = {*layout, 0, false};
    for (int piece = 0; piece < kit->catalogue->piece_count && gullet >= 0; piece++) {
        if (kit->of[piece].count == 0 || kit_piece(kit, piece)->layer != LAYER_PIECE) {
            continue;
        }
        BoardLayout filled = *layout;
        int *places = filled.at[LAYER_PIECE];
        places[gullet] = piece;
        for (int berth = 0; berth < MAX_BERTHS && layout_spare_count(&filled, kit, piece) < 0; berth++) {
            places[berth] = berth != gullet && places[berth] == piece ? NO_PIECE : places[berth];
        }
        if (layout_meal_fault(&filled, kit) == NULL) {
            Kit fed = *kit;
            BoardLayout after = filled;
            layout_feed_gullet(&after, &fed);
            foreman_move(&fed, &after, NOTHING_FIXED);
            const double haul = board_run(&fed, &after, NULL);
            best = haul > best.haul ? (Best){filled, haul, true} : best;
        }
    }
    *layout = best.layout;
}

void layout_search_begin(LayoutSearch *search, const Kit *kit, const BoardLayout *from, int tries,
                         uint64_t seed) {
    const double haul = board_run(kit, from, NULL);
    *search = (LayoutSearch){rng_seeded(seed), tries, 0, *from, *from, haul, haul, {{0}}, {0}};
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        const Layer layer = kit_piece(kit, piece)->layer;
        if (kit->of[piece].count > 0) {
            search->owned[layer][search->owned_count[layer]++] = piece;
        }
    }
}

static int random_berth(LayoutSearch *search, const Kit *kit) {
    const int gallery = rng_below(&search->rng, kit->stage.galleries);
    return berth_at(gallery, rng_below(&search->rng, kit->stage.columns));
}

/* Empties the berth where the piece that is drawn has no spare. */
static void put_any(LayoutSearch *search, const Kit *kit, BoardLayout *layout, Layer layer, int berth) {
    const int drawn = rng_below(&search->rng, search->owned_count[layer] + 1);
    layout->at[layer][berth] = NO_PIECE;
    if (drawn < search->owned_count[layer]) {
        const int piece = search->owned[layer][drawn];
        const bool has_room = kit_piece(kit, piece)->source != SOURCE_RECRUIT ||
                              layout_recruit_count(layout, kit) < MOST_RECRUITS_ON_BOARD;
        layout->at[layer][berth] = has_room && layout_spare_count(layout, kit, piece) > 0 ? piece : NO_PIECE;
    }
}

BoardLayout layout_search_neighbour(LayoutSearch *search, const Kit *kit) {
    enum {
        SWAP_PIECES = 6,
        PUT_PIECE = 11,
        SWAP_FITTINGS = 13,
        PUT_FITTING = 15,
        SWAP_BERTHS = 17,
        ALL = 19
    };
    BoardLayout layout = search->present;
    const int a = random_berth(search, kit);
    const int b = random_berth(search, kit);
    const int change = rng_below(&search->rng, ALL);
    if (change < SWAP_PIECES) {
        layout_swap(&layout, LAYER_PIECE, a, b);
    } else if (change < PUT_PIECE) {
        put_any(search, kit, &layout, LAYER_PIECE, a);
    } else if (change < SWAP_FITTINGS) {
        layout_swap(&layout, LAYER_FITTING, a, b);
    } else if (change < PUT_FITTING) {
        put_any(search, kit, &layout, LAYER_FITTING, a);
    } else if (change < SWAP_BERTHS) {
        layout_swap(&layout, LAYER_PIECE, a, b);
        layout_swap(&layout, LAYER_FITTING, a, b);
    } else {
        const BitSet column = berths_of_board(kit->stage.galleries, 1) << berth_column(a);
        layout_slide(&layout, kit, column, 0, 1);
    }
    return layout;
}

bool layout_search_advance(LayoutSearch *search, const Kit *kit, int tries) {
    for (; tries > 0 && search->done < search->tries; tries--, search->done++) {
        const BoardLayout layout = layout_search_neighbour(search, kit);
        const double haul = board_run(kit, &layout, NULL);
        const double left = 1 - (double)search->done / search->tries;
        const double temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left;
        if (haul >= search->present_haul ||
            rng_unit(&search->rng) < pow(haul / search->present_haul, 1 / temperature)) {
            search->present = layout;
            search->present_haul = haul;
        }
        if (haul > search->best_haul) {
            search->best = layout;
            search->best_haul = haul;
        }
    }
    return search->done < search->tries;
}
