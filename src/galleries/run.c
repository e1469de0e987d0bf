/* A run has two parts.
 *
 * First the board settles, with no cart on it. Pieces are stopped, all at once. What is left makes its noise,
 * and shy pieces bolt from it. What is left then marks berths, and repeats and boosts other pieces. So a
 * piece needs no cart to help its neighbours.
 *
 * Then the carts roll, a column at a time from the faces to the shaft. A cart remembers the berths that it
 * has passed, and carts that join pool what they remember. That is what keeps adders worth a berth: a side
 * gallery full of them also feeds the multipliers that count what was passed.
 *
 * No cart ever moves back toward a face, and a lift under a drop is blocked, so no board loops. Every step
 * leaves a greater load no smaller, so stronger recruits and richer faces never lower the haul. */
#include "galleries/run.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    const PieceClause *clause;
    int berth;
    Layer layer;
    BitSet span;
} PlacedClause;

/* A piece's step as it stands in one berth. */
typedef struct {
    const PieceStep *step; /* NULL for none */
    double factor;         /* of what it adds */
    int acts;
    bool reaches_corners;
} Actor;

typedef struct {
    BitSet open;
    BitSet is[THING_COUNT];
    BitSet stopped, bolted;
    Actor actors[MAX_BERTHS];
    Route routes[MAX_BERTHS];
    unsigned copies[MAX_BERTHS];
    int clause_count;
    PlacedClause clauses[MAX_BERTHS * MAX_PIECE_CLAUSES * (LAYER_COUNT + 1)];
} Board;

typedef struct {
    double load;
    BitSet passed;
    int turns;
    int carts; /* 0 where there is none */
} Cart;

static BitSet span_of(const Board *board, int berth, Span span, bool reaches_corners) {
    return board->open & berths_in_span(berth, reaches_corners && span == SPAN_BESIDE ? SPAN_AROUND : span);
}

static void place_form(Board *board, const PieceForm *form, int berth, Layer layer) {
    FOR_EACH_IN_SET (thing, form->is) {
        board->is[thing] |= set_of(berth);
    }
    const bool wide = layer == LAYER_PIECE && board->actors[berth].reaches_corners;
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        board->clauses[board->clause_count++] =
            (PlacedClause){clause, berth, layer, span_of(board, berth, clause->span, wide)};
    }
}

static void place_piece(Board *board, const Kit *kit, int piece, int berth) {
    const PieceForm *form = kit_form(kit, piece);
    const Holding *holding = &kit->of[piece];
    const PieceForm *word = holding->word != NO_WORD ? &kit->catalogue->words[holding->word].form : NULL;
    board->is[THING_PIECE] |= set_of(berth);
    board->actors[berth] = (Actor){form->step.kind != STEP_LEAVES ? &form->step : NULL, holding->strength, 1,
                                   form->reaches_corners || (word != NULL && word->reaches_corners)};
    place_form(board, form, berth, LAYER_PIECE);
    if (word != NULL) {
        place_form(board, word, berth, LAYER_PIECE);
    }
}

/* Pieces come first, so that a fitting has the last word on where a cart goes. */
static void place_all(Board *board, const Kit *kit, const BoardLayout *layout) {
    board->open = kit_berths(kit);
    board->clause_count = 0;
    board->stopped = board->bolted = 0;
    memset(board->is, 0, sizeof board->is);
    FOR_EACH_IN_SET (berth, board->open) {
        const int piece = layout->at[LAYER_PIECE][berth];
        const int fitting = layout->at[LAYER_FITTING][berth];
        board->actors[berth] = (Actor){0};
        board->routes[berth] = ROUTE_ON;
        board->copies[berth] = 0;
        if (piece != NO_PIECE) {
            place_piece(board, kit, piece, berth);
        }
        if (fitting != NO_PIECE) {
            board->is[THING_FITTING] |= set_of(berth);
            place_form(board, kit_form(kit, fitting), berth, LAYER_FITTING);
        }
    }
    board->is[THING_BERTH] = board->open;
    board->is[THING_EMPTY] = board->open & ~board->is[THING_PIECE];
}

static bool is_in_force(const Board *board, const PlacedClause *placed) {
    return placed->layer == LAYER_FITTING || !set_has(board->stopped | board->bolted, placed->berth);
}

static void make_marks(Board *board, BitSet things) {
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (placed->clause->verb == VERB_MAKES && set_has(things, placed->clause->thing) &&
            is_in_force(board, placed)) {
            board->is[placed->clause->thing] |= placed->span;
        }
    }
}

static void find_idle_pieces(Board *board) {
    BitSet *is = board->is;
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (placed->clause->verb == VERB_STOPS) {
            board->stopped |= placed->span & is[placed->clause->thing] & is[THING_PIECE];
        }
    }
    const BitSet noise = set_of(THING_LOUD) | set_of(THING_SHY) | set_of(THING_QUIET);
    make_marks(board, noise);
    is[THING_PIECE] &= ~board->stopped;
    is[THING_LOUD] &= is[THING_PIECE] & ~is[THING_QUIET];
    FOR_EACH_IN_SET (berth, is[THING_SHY] & is[THING_PIECE] & ~is[THING_QUIET]) {
        board->bolted |= (BitSet)((berths_in_span(berth, SPAN_BESIDE) & is[THING_LOUD]) != 0) << berth;
    }
    make_marks(board, ~noise);
    is[THING_IDLE] = board->stopped | board->bolted;
    is[THING_PIECE] &= ~is[THING_IDLE];
    for (int thing = 0; thing < THING_NATURES_END; thing++) {
        is[thing] &= is[THING_PIECE];
    }
}

/* A mimic takes a step as it is written, so no mimic copies another, nor what is done to its model. */
static void find_steps(Board *board) {
    BitSet models = 0;
    FOR_EACH_IN_SET (berth, board->is[THING_PIECE]) {
        models |= (BitSet)(board->actors[berth].step != NULL) << berth;
    }
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (placed->clause->verb == VERB_MIMICS && (placed->span & models) != 0) {
            board->actors[placed->berth] = board->actors[set_next(placed->span & models, 0)];
        }
    }
    FOR_EACH_IN_SET (berth, board->is[THING_PIECE]) {
        const PieceStep *step = board->actors[berth].step;
        if (step != NULL) {
            board->is[step->kind == STEP_ADDS ? THING_ADDER : THING_MULTIPLIER] |= set_of(berth);
        }
    }
}

static int galleries_down(Route route) {
    return (route == ROUTE_DOWN || route == ROUTE_DROP) - (route == ROUTE_UP || route == ROUTE_LIFT);
}

static bool leads_somewhere(const Board *board, int berth, Route route) {
    const int next = berth + berth_at(galleries_down(route), 0);
    return next >= 0 && set_has(board->open, next);
}

/* The berths in which a clause makes a difference. */
static BitSet targets_of(const Board *board, const PlacedClause *placed) {
    const BitSet *is = board->is;
    const Thing thing = placed->clause->thing;
    switch (placed->clause->verb) {
    case VERB_MAKES:
        return placed->span & (thing == THING_WET ? board->open : is[THING_PIECE]);
    case VERB_REPEATS:
    case VERB_MIMICS:
        return placed->span & is[thing] & (is[THING_ADDER] | is[THING_MULTIPLIER]);
    case VERB_BOOSTS:
        return placed->span & is[thing] & is[THING_ADDER];
    case VERB_STOPS:
        return placed->span & board->stopped;
    case VERB_SENDS:
    case VERB_COPIES:
    case VERB_COUNT:
        break;
    }
    return 0;
}

static void apply_clause(Board *board, const PlacedClause *placed) {
    const PieceClause *clause = placed->clause;
    if (clause->verb == VERB_REPEATS || clause->verb == VERB_BOOSTS) {
        const BitSet targets = targets_of(board, placed);
        FOR_EACH_IN_SET (berth, targets) {
            board->actors[berth].acts = clause->verb == VERB_REPEATS ? 2 : board->actors[berth].acts;
            board->actors[berth].factor *= clause->factor;
        }
    } else if (clause->verb == VERB_SENDS && leads_somewhere(board, placed->berth, clause->route)) {
        const bool blocked =
            clause->route == ROUTE_LIFT && board->routes[placed->berth - GALLERY_LENGTH] == ROUTE_DROP;
        board->routes[placed->berth] = blocked ? board->routes[placed->berth] : clause->route;
    } else if (clause->verb == VERB_COPIES && leads_somewhere(board, placed->berth, clause->route)) {
        board->copies[placed->berth] |= 1U << clause->route;
    }
}

static void settle(Board *board, const Kit *kit, const BoardLayout *layout) {
    place_all(board, kit, layout);
    find_idle_pieces(board);
    find_steps(board);
    for (int i = 0; i < board->clause_count; i++) {
        if (is_in_force(board, &board->clauses[i])) {
            apply_clause(board, &board->clauses[i]);
        }
    }
}

/* Also gives the berths that were counted. */
static int take_census(const Board *board, int berth, const Cart *cart, BitSet *counted) {
    const Actor *actor = &board->actors[berth];
    const Census census = actor->step->census;
    const BitSet span = census.span == SPAN_PASSED
                            ? cart->passed
                            : span_of(board, berth, census.span, actor->reaches_corners);
    *counted = span & board->is[census.thing];
    if (census.thing == THING_KIND) {
        int kinds = 0;
        for (int kind = 0; kind < THING_KINDS_END; kind++) {
            kinds += (span & board->is[kind]) != 0;
            *counted |= span & board->is[kind];
        }
        return kinds;
    }
    return census.thing == THING_TURN   ? cart->turns
           : census.thing == THING_CART ? cart->carts - 1
                                        : set_size(*counted);
}

static void act_on(const Board *board, int berth, Cart *cart, BerthReport *report) {
    const Actor *actor = &board->actors[berth];
    const PieceStep *step = actor->step;
    BitSet counted = 0;
    const int count =
        step->more > 0 || step->test != STEP_TEST_NONE ? take_census(board, berth, cart, &counted) : 0;
    const bool holds = step->test != STEP_TEST_NONE && (count > 0) == (step->test == STEP_TEST_ANY);
    const bool adds = step->kind == STEP_ADDS;
    const double value =
        ((holds ? step->then : step->value) + step->more * count) * (adds ? actor->factor : 1);
    for (int act = 0; act < actor->acts; act++) {
        cart->load = adds ? cart->load + value : cart->load * value;
        cart->load = cart->load < MOST_LOAD ? cart->load : MOST_LOAD;
    }
    if (report != NULL) {
        report->step = value != (adds ? 0 : 1) ? step->kind : STEP_LEAVES;
        report->value = value;
        report->acts = actor->acts;
        report->counts = counted;
    }
}

static void join(Cart *into, Cart cart, Route route) {
    const int turns = cart.turns + (route != ROUTE_ON);
    into->load += cart.load;
    into->passed |= cart.passed;
    into->turns = turns > into->turns ? turns : into->turns;
    into->carts += cart.carts;
}

/* `carts` are entering this column, and `next` the next. Both are by gallery. */
static void pass_berth(const Board *board, int berth, Cart *carts, Cart *next, BerthReport *report) {
    const int gallery = berth_gallery(berth);
    Cart cart = carts[gallery];
    if (set_has(board->is[THING_ADDER] | board->is[THING_MULTIPLIER], berth)) {
        act_on(board, berth, &cart, report);
    }
    if (report != NULL) {
        report->load_in = carts[gallery].load;
        report->load_out = cart.load;
        report->turns = cart.turns;
    }
    cart.passed |= set_of(berth);
    const Route route = board->routes[berth];
    join(&(route == ROUTE_DROP || route == ROUTE_LIFT ? carts : next)[gallery + galleries_down(route)], cart,
         route);
    cart.carts = 1;
    FOR_EACH_IN_SET (copy, board->copies[berth]) {
        join(&next[gallery + galleries_down((Route)copy)], cart, (Route)copy);
    }
}

/* A berth waits for those that feed it: drops go from the top down, then lifts from the bottom up. */
static int column_order(const Board *board, int galleries, int column, int *order) {
    int count = 0;
    unsigned listed = 0;
    for (int turn = 0; turn < 3 * galleries; turn++) {
        const int round = turn / galleries;
        const int gallery = round == 1 ? galleries - 1 - turn % galleries : turn % galleries;
        const Route route = board->routes[berth_at(gallery, column)];
        if (round == 2 ? !set_has(listed, gallery) : route == (round == 0 ? ROUTE_DROP : ROUTE_LIFT)) {
            order[count++] = gallery;
            listed |= 1U << gallery;
        }
    }
    return count;
}

static double roll_carts(const Board *board, const BoardStage *stage, CartRun *report) {
    Cart carts[MAX_GALLERIES] = {{0}};
    for (int gallery = 0; gallery < stage->galleries; gallery++) {
        carts[gallery] = (Cart){.load = stage->faces[gallery], .carts = 1};
    }
    for (int column = stage->columns - 1; column >= 0; column--) {
        Cart next[MAX_GALLERIES] = {{0}};
        int order[MAX_GALLERIES];
        for (int i = 0, count = column_order(board, stage->galleries, column, order); i < count; i++) {
            const int berth = berth_at(order[i], column);
            if (carts[order[i]].carts > 0) {
                pass_berth(board, berth, carts, next, report != NULL ? &report->berths[berth] : NULL);
            }
        }
        memcpy(carts, next, sizeof carts);
    }
    double haul = 0;
    for (int gallery = 0; gallery < stage->galleries; gallery++) {
        haul += carts[gallery].load;
        if (report != NULL) {
            report->arrivals[gallery] = carts[gallery].load;
        }
    }
    return haul;
}

static Idleness judge_step(const Board *board, int berth, const BerthReport *report) {
    const PieceStep *step = board->actors[berth].step;
    return step == NULL                   ? IDLE_REACHES_NONE
           : report->load_in == 0         ? IDLE_NO_CART
           : report->step != STEP_LEAVES  ? IDLE_NOT
           : step->test != STEP_TEST_NONE ? IDLE_TEST_FAILS
                                          : IDLE_COUNTS_NONE;
}

static Idleness judge_clause(const Board *board, const PlacedClause *placed, const CartRun *run) {
    const PieceClause *clause = placed->clause;
    if (clause->verb == VERB_SENDS || clause->verb == VERB_COPIES) {
        const bool overruled = clause->verb == VERB_SENDS && board->routes[placed->berth] != clause->route;
        return !leads_somewhere(board, placed->berth, clause->route) ? IDLE_NO_GALLERY
               : overruled                                           ? IDLE_BLOCKED
               : run->berths[placed->berth].load_in == 0             ? IDLE_NO_CART
                                                                     : IDLE_NOT;
    }
    const BitSet targets = targets_of(board, placed);
    FOR_EACH_IN_SET (berth, targets) {
        if (clause->verb == VERB_MAKES || clause->verb == VERB_STOPS ||
            run->berths[berth].step != STEP_LEAVES) {
            return IDLE_NOT;
        }
    }
    return IDLE_REACHES_NONE;
}

/* A piece is idle only where its step and all its clauses are. */
static void explain(const Board *board, CartRun *run) {
    memcpy(run->is, board->is, sizeof run->is);
    FOR_EACH_IN_SET (berth, board->open) {
        BerthReport *report = &run->berths[berth];
        report->route = board->routes[berth];
        report->copies = board->copies[berth];
        report->idle[LAYER_FITTING] = set_has(board->is[THING_FITTING], berth) ? IDLE_REACHES_NONE : IDLE_NOT;
        report->idle[LAYER_PIECE] = set_has(board->stopped, berth)  ? IDLE_STOPPED
                                    : set_has(board->bolted, berth) ? IDLE_BOLTED
                                    : set_has(board->is[THING_EMPTY], berth)
                                        ? IDLE_NOT
                                        : judge_step(board, berth, report);
    }
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (!is_in_force(board, placed)) {
            continue;
        }
        BerthReport *report = &run->berths[placed->berth];
        Idleness *idle = &report->idle[placed->layer];
        const Idleness verdict = judge_clause(board, placed, run);
        report->affects[placed->layer] |= targets_of(board, placed);
        if (placed->clause->verb != VERB_MIMICS && (verdict == IDLE_NOT || *idle == IDLE_REACHES_NONE)) {
            *idle = verdict;
        }
    }
}

double board_run(const Kit *kit, const BoardLayout *layout, CartRun *report) {
    Board board;
    settle(&board, kit, layout);
    if (report == NULL) {
        return roll_carts(&board, &kit->stage, NULL);
    }
    memset(report, 0, sizeof *report);
    report->haul = roll_carts(&board, &kit->stage, report);
    explain(&board, report);
    return report->haul;
}
