/* A board with no cart on it yet: the first part of a run. Only run.c needs it. */
#ifndef PAYDIRT_GALLERIES_SETTLE_H
#define PAYDIRT_GALLERIES_SETTLE_H

#include "galleries/board.h"

typedef struct {
    const PieceClause *clause;
    int berth;
    Layer layer;
    bool is_under; /* of a swallowed piece that another stands on */
    BitSet span;
} PlacedClause;

/* A piece's step as it stands in one berth. */
typedef struct {
    const PieceStep *step; /* NULL for none */
    double factor;         /* of what it adds */
    bool reaches_corners;
} Actor;

typedef struct {
    BitSet open;
    BitSet is[THING_COUNT];
    BitSet stopped, bolted;
    BitSet unlit, dazzled, eaten; /* ways to have been stopped by a law */
    Actor actors[MAX_BERTHS];
    Actor under[MAX_BERTHS];  /* a swallowed piece that another stands on */
    BitSet mixed;             /* where those two are of different kinds */
    BitSet doubled, repeated; /* what acts twice, by a law and by a clause */
    BitSet dawns;             /* where a cart from the dark gains */
    double gifts[MAX_BERTHS]; /* what the law multiplies any cart by */
    BitSet lines_paying;
    BitSet line_kinds[MAX_LINES];
    double payout;
    Route routes[MAX_BERTHS];
    unsigned copies[MAX_BERTHS];
    int clause_count;
    PlacedClause clauses[MAX_BERTHS * MAX_PIECE_CLAUSES * (LAYER_COUNT + 2)];
} Board;

static inline BitSet board_span(const Board *board, int berth, Span span, bool reaches_corners) {
    return board->open & berths_in_span(berth, reaches_corners && span == SPAN_BESIDE ? SPAN_AROUND : span);
}

static inline bool board_heeds(const Board *board, const PlacedClause *placed) {
    return placed->layer == LAYER_FITTING || !set_has(board->stopped | board->bolted, placed->berth);
}

static inline bool board_leads_somewhere(const Board *board, int berth, Route route) {
    const int next = berth + berth_at(route_galleries_down(route), 0);
    return next >= 0 && set_has(board->open, next);
}

void board_settle(Board *board, const Kit *kit, const BoardLayout *layout);
/* The berths in which a clause makes a difference. */
BitSet board_targets(const Board *board, const PlacedClause *placed);

#endif
