/* A puzzle: given ground and pieces, and a goal to meet with them. */
#ifndef PAYDIRT_GALLERIES_SET_BOARD_H
#define PAYDIRT_GALLERIES_SET_BOARD_H

#include "galleries/sentences.h"

enum { MAX_GIVEN_PIECES = 16 };

/* What a layout must be, besides hauling enough. */
typedef enum {
    DEMAND_NOTHING,
    DEMAND_EQUAL_LOADS,
    DEMAND_ONE_CART,
    DEMAND_ALL_WET,
    DEMAND_ALL_AT_WORK,
    DEMAND_APART,
    DEMAND_COUNT
} Demand;

typedef struct {
    BoardStage stage;
    int given[MAX_GIVEN_PIECES];
    int given_count;
    double haul;
    bool exactly;
    Demand demand;
} SetBoard;

extern const char *const DEMAND_IDS[DEMAND_COUNT];

void set_board_kit(const SetBoard *board, const Catalogue *catalogue, Kit *kit);

bool set_board_haul_is_met(const SetBoard *board, double haul);
/* From 0 to 1, which is when the demand is met. */
double set_board_demand_share(const SetBoard *board, const Kit *kit, const BoardLayout *layout,
                              const CartRun *run);
bool set_board_is_won(const SetBoard *board, const Kit *kit, const BoardLayout *layout);

/* "Haul exactly 100", and "with every piece wet" or "". */
Text set_board_haul_words(const SetBoard *board);
const char *demand_words(Demand demand);

/* Searches for a layout that wins, and returns false where a long search finds none. */
bool set_board_solve(const SetBoard *board, const Kit *kit, BoardLayout *layout);

#endif
