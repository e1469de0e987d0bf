#include "galleries/set_board.h"

#include "galleries/search.h"

#include <math.h>

const char *const DEMAND_IDS[DEMAND_COUNT] = {"nothing", "equal_loads", "one_cart",
                                              "all_wet", "all_at_work", "apart"};

/* Loads that differ by less than this share differ only by rounding. */
static const double SAME = 1e-9;

void set_board_kit(const SetBoard *board, const Catalogue *catalogue, Kit *kit) {
    kit_begin(kit, catalogue, &board->stage);
    for (int i = 0; i < board->given_count; i++) {
        kit->of[board->given[i]].count++;
    }
}

bool set_board_haul_is_met(const SetBoard *board, double haul) {
    return haul >= board->haul * (1 - SAME) && (!board->exactly || haul <= board->haul * (1 + SAME));
}

static double share_of(BitSet good, BitSet all) {
    return (1.0 + set_size(good & all)) / (1 + set_size(all));
}

static int count_at_work(const BoardLayout *layout, const CartRun *run) {
    int count = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const BitSet filled = layout_filled(layout, layer);
        FOR_EACH_IN_SET (berth, filled) {
            count += run->berths[berth].idle[layer] == IDLE_NOT;
        }
    }
    return count;
}

double set_board_demand_share(const SetBoard *board, const Kit *kit, const BoardLayout *layout,
                              const CartRun *run) {
    const BitSet pieces = layout_filled(layout, LAYER_PIECE);
    double least = INFINITY;
    double most = 0;
    for (int gallery = 0; gallery < kit->stage.galleries; gallery++) {
        least = fmin(least, run->arrivals[gallery]);
        most = fmax(most, run->arrivals[gallery]);
    }
    switch (board->demand) {
    case DEMAND_EQUAL_LOADS:
        return least >= most * (1 - SAME) ? 1 : 0.3 + 0.6 * least / most;
    case DEMAND_ONE_CART:
        return most / run->haul;
    case DEMAND_ALL_WET:
        return share_of(run->is[THING_WET], pieces);
    case DEMAND_ALL_AT_WORK:
        return (1.0 + count_at_work(layout, run)) / (1 + board->given_count);
    case DEMAND_APART:
        return share_of(~berths_beside(pieces), pieces);
    case DEMAND_NOTHING:
    case DEMAND_COUNT:
        break;
    }
    return 1;
}

/* 1 for a layout that wins, and less the further it is from winning. */
static double nearness(const SetBoard *board, const Kit *kit, const BoardLayout *layout) {
    CartRun run;
    const double haul = board_run(kit, layout, &run);
    const double share = set_board_demand_share(board, kit, layout, &run);
    return (set_board_haul_is_met(board, haul) ? 1 : 0.95 * fmin(haul / board->haul, board->haul / haul)) *
           share * share;
}

bool set_board_is_won(const SetBoard *board, const Kit *kit, const BoardLayout *layout) {
    return nearness(board, kit, layout) == 1;
}

Text set_board_haul_words(const SetBoard *board) {
    return text_printf(board->exactly ? "Haul exactly %g" : "Haul %g or more", board->haul);
}

const char *demand_words(Demand demand) {
    static const char *const WORDS[DEMAND_COUNT] = {
        [DEMAND_NOTHING] = "",
        [DEMAND_EQUAL_LOADS] = "with the same load from each gallery",
        [DEMAND_ONE_CART] = "with only one cart at the shaft",
        [DEMAND_ALL_WET] = "with no piece in a dry berth",
        [DEMAND_ALL_AT_WORK] = "with every piece and fitting at work",
        [DEMAND_APART] = "with no two pieces beside each other",
    };
    return WORDS[demand];
}

bool set_board_solve(const SetBoard *board, const Kit *kit, BoardLayout *layout) {
    enum { STARTS = 60, TRIES = 3000 };
    static const double TEMPERATURE = 0.09;
    const BoardLayout bare = layout_bare();
    LayoutSearch walk;
    for (uint64_t start = 0; start < STARTS; start++) {
        layout_search_begin(&walk, kit, &bare, TRIES, start);
        double present = 0;
        for (int i = 0; i < TRIES; i++) {
            *layout = layout_search_neighbour(&walk, kit);
            const double near = nearness(board, kit, layout);
            if (near == 1) {
                return true;
            }
            if (near >= present || rng_unit(&walk.rng) < pow(near / present, 1 / TEMPERATURE)) {
                walk.present = *layout;
                present = near;
            }
        }
    }
    return false;
}
