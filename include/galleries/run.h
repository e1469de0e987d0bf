/* The one function that runs the carts. It pays, explains and previews. */
#ifndef PAYDIRT_GALLERIES_RUN_H
#define PAYDIRT_GALLERIES_RUN_H

#include "galleries/board.h"

/* No load grows past this, whatever the content. */
#define MOST_LOAD 1e30

/* Why a piece or a fitting does nothing. */
typedef enum {
    IDLE_NOT,
    IDLE_BOLTED,
    IDLE_STOPPED,
    IDLE_UNLIT,   /* a machine in the dark */
    IDLE_DAZZLED, /* a beast in the light */
    IDLE_RUSTED,
    IDLE_EATEN,
    IDLE_NO_CART,
    IDLE_COUNTS_NONE,
    IDLE_TEST_FAILS,
    IDLE_REACHES_NONE,
    IDLE_NO_GALLERY,
    IDLE_BLOCKED, /* a lift under a drop */
    IDLE_COUNT
} Idleness;

typedef struct {
    double load_in, load_out; /* 0 where no cart passes */
    Arithmetic step;          /* STEP_LEAVES where the load is left as it is */
    double value;             /* of one act, boosts included */
    int acts;
    /* Of a swallowed piece that another stands on. It acts first, and as often. */
    Arithmetic under_step;
    double under_value;
    double gift; /* the law multiplies the load by this, last. 0 where no cart passes */
    int turns;   /* of the cart, on arriving */
    Route route;
    BitSet copies; /* of Route */

    Idleness idle[LAYER_COUNT];
    BitSet affects[LAYER_COUNT]; /* the berths that its clauses act on */
    BitSet counts;               /* the berths that the piece's step counts */
} BerthReport;

typedef struct {
    double haul;
    double arrivals[MAX_GALLERIES]; /* what each gallery brings to the shaft */
    BitSet lines_paying;            /* of the laws' lines */
    BitSet line_kinds[MAX_LINES];   /* that each pays as */
    double payout;                  /* what the lines multiply the sum of the arrivals by */
    BitSet doubled;                 /* the berths that the law makes act twice */
    BitSet is[THING_COUNT];         /* the berths that are each thing, where a berth can be */
    BerthReport berths[MAX_BERTHS];
} CartRun;

/* Returns the haul. The layout must be one that the kit can make. `report` may be NULL. */
double board_run(const Kit *kit, const BoardLayout *layout, CartRun *report);

#endif
