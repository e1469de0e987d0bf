/* Once the board has settled, the carts roll, a column at a time from the faces to the shaft. A cart
 * remembers the berths that it has passed, and carts that join pool what they remember. That is what keeps
 * adders worth a berth: a side gallery full of them also feeds the multipliers that count what was passed.
 *
 * No cart ever moves back toward a face, and a lift under a drop is blocked, so no board loops. Every step
 * leaves a greater load no smaller, so stronger recruits and richer faces never lower the haul. */
#include "galleries/run.h"

#include "galleries/settle.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    double load;
    BitSet passed;
    int turns;
    int carts; /* 0 where there is none */
    bool from_dark;
} Cart;

/* Also gives the berths that were counted. */
static int take_census(const Board *board, const Actor *actor, int berth, const Cart *cart, BitSet *counted) {
    const Census census = actor->step->census;
    const BitSet span = census.span == SPAN_PASSED
                            ? cart->passed
                            : board_span(board, berth, census.span, actor->reaches_corners);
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

static void act_on(const Board *board, const Actor *actor, int berth, Cart *cart, BerthReport *report) {
    const int acts = 1 + set_has(board->doubled | board->repeated, berth);
    const PieceStep *step = actor->step;
    BitSet counted = 0;
    const int count =
        step->more > 0 || step->test != STEP_TEST_NONE ? take_census(board, actor, berth, cart, &counted) : 0;
    const bool holds = step->test != STEP_TEST_NONE && (count > 0) == (step->test == STEP_TEST_ANY);
    const bool adds = step->kind == STEP_ADDS;
    const double value =
        ((holds ? step->then : step->value) + step->more * count) * (adds ? actor->factor : 1);
    for (int act = 0; act < acts; act++) {
        cart->load = adds ? cart->load + value : cart->load * value;
        cart->load = cart->load < MOST_LOAD ? cart->load : MOST_LOAD;
    }
    if (report != NULL) {
        const bool is_under = actor != &board->actors[berth];
        *(is_under ? &report->under_step : &report->step) =
            value != (adds ? 0 : 1) ? step->kind : STEP_LEAVES;
        *(is_under ? &report->under_value : &report->value) = value;
        report->acts = acts;
        report->counts |= counted;
    }
}

static void join(Cart *into, Cart cart, Route route) {
    const int turns = cart.turns + (route != ROUTE_ON);
    into->load += cart.load;
    into->passed |= cart.passed;
    into->turns = turns > into->turns ? turns : into->turns;
    into->carts += cart.carts;
    into->from_dark |= cart.from_dark;
}

/* `carts` are entering this column, and `next` the next. Both are by gallery. */
static void pass_berth(const Board *board, int berth, Cart *carts, Cart *next, CartRun *run) {
    const int gallery = berth_gallery(berth);
    Cart cart = carts[gallery];
    if (cart.carts == 0) {
        return;
    }
    BerthReport *report = run != NULL ? &run->berths[berth] : NULL;
    if (set_has(board->is[THING_PIECE], berth) && board->under[berth].step != NULL) {
        act_on(board, &board->under[berth], berth, &cart, report);
    }
    if (set_has(board->is[THING_PIECE], berth) && board->actors[berth].step != NULL) {
        act_on(board, &board->actors[berth], berth, &cart, report);
    }
    const double gift = cart.from_dark && set_has(board->dawns, berth) ? DAWN_FACTOR : board->gifts[berth];
    cart.load *= gift;
    cart.from_dark = set_has(board->is[THING_DARK], berth);
    if (report != NULL) {
        report->gift = gift;
        report->load_in = carts[gallery].load;
        report->load_out = cart.load;
        report->turns = cart.turns;
    }
    cart.passed |= set_of(berth);
    const Route route = board->routes[berth];
    join(&(route_is_upright(route) ? carts : next)[gallery + route_galleries_down(route)], cart, route);
    cart.carts = 1;
    FOR_EACH_IN_SET (copy, board->copies[berth]) {
        join(&next[gallery + route_galleries_down((Route)copy)], cart, (Route)copy);
    }
}

/* A berth waits for those that feed it: drops go from the top down, then lifts from the bottom up. */
static void pass_column(const Board *board, int top, int bottom, Cart *carts, CartRun *run) {
    Cart next[MAX_GALLERIES] = {{0}};
    for (int berth = top; berth <= bottom; berth += GALLERY_LENGTH) {
        if (board->routes[berth] == ROUTE_DROP) {
            pass_berth(board, berth, carts, next, run);
        }
    }
    for (int berth = bottom; berth >= top; berth -= GALLERY_LENGTH) {
        if (board->routes[berth] == ROUTE_LIFT) {
            pass_berth(board, berth, carts, next, run);
        }
    }
    for (int berth = top; berth <= bottom; berth += GALLERY_LENGTH) {
        if (!route_is_upright(board->routes[berth])) {
            pass_berth(board, berth, carts, next, run);
        }
    }
    memcpy(carts, next, sizeof next);
}

static double roll_carts(const Board *board, const BoardStage *stage, CartRun *run) {
    Cart carts[MAX_GALLERIES] = {{0}};
    for (int gallery = 0; gallery < stage->galleries; gallery++) {
        carts[gallery] = (Cart){.load = stage->faces[gallery], .carts = 1};
    }
    for (int column = stage->columns - 1; column >= 0; column--) {
        pass_column(board, berth_at(0, column), berth_at(stage->galleries - 1, column), carts, run);
    }
    double haul = 0;
    for (int gallery = 0; gallery < stage->galleries; gallery++) {
        haul += carts[gallery].load;
        if (run != NULL) {
            run->arrivals[gallery] = carts[gallery].load;
        }
    }
    return haul * board->payout;
}

static Idleness why_stopped(const Board *board, int berth) {
    return set_has(board->eaten, berth)              ? IDLE_EATEN
           : set_has(board->is[THING_RUSTED], berth) ? IDLE_RUSTED
           : set_has(board->unlit, berth)            ? IDLE_UNLIT
           : set_has(board->dazzled, berth)          ? IDLE_DAZZLED
                                                     : IDLE_STOPPED;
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
    if (clause_routes(clause)) {
        const bool overruled = clause->verb == VERB_SENDS && board->routes[placed->berth] != clause->route;
        return !board_leads_somewhere(board, placed->berth, clause->route) ? IDLE_NO_GALLERY
               : overruled                                                 ? IDLE_BLOCKED
               : run->berths[placed->berth].load_in == 0                   ? IDLE_NO_CART
                                                                           : IDLE_NOT;
    }
    const BitSet targets = board_targets(board, placed);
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
    run->lines_paying = board->lines_paying;
    FOR_EACH_IN_SET (line, board->lines_paying) {
        run->line_kinds[line] = board->line_kinds[line];
    }
    run->payout = board->payout;
    run->doubled = board->doubled;
    FOR_EACH_IN_SET (berth, board->open) {
        BerthReport *report = &run->berths[berth];
        report->route = board->routes[berth];
        report->copies = board->copies[berth];
        report->idle[LAYER_FITTING] = set_has(board->is[THING_FITTING], berth) ? IDLE_REACHES_NONE : IDLE_NOT;
        report->idle[LAYER_PIECE] = set_has(board->stopped, berth)  ? why_stopped(board, berth)
                                    : set_has(board->bolted, berth) ? IDLE_BOLTED
                                    : set_has(board->is[THING_EMPTY], berth)
                                        ? IDLE_NOT
                                        : judge_step(board, berth, report);
    }
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (!board_heeds(board, placed)) {
            continue;
        }
        BerthReport *report = &run->berths[placed->berth];
        Idleness *idle = &report->idle[placed->layer];
        const Idleness verdict = judge_clause(board, placed, run);
        report->affects[placed->layer] |= board_targets(board, placed);
        if (placed->clause->verb != VERB_MIMICS && (verdict == IDLE_NOT || *idle == IDLE_REACHES_NONE)) {
            *idle = verdict;
        }
    }
}

double board_run(const Kit *kit, const BoardLayout *layout, CartRun *report) {
    Board board;
    board_settle(&board, kit, layout);
    if (report == NULL) {
        return roll_carts(&board, &kit->stage, NULL);
    }
    memset(report, 0, sizeof *report);
    report->haul = roll_carts(&board, &kit->stage, report);
    explain(&board, report);
    return report->haul;
}
