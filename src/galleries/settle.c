/* Light and oil come first, from every piece, and a law stops what cannot work by them. Pieces are stopped,
 * all at once. What is left makes its noise, and shy pieces bolt from it. What is left then marks berths, and
 * repeats and boosts other pieces. So a piece needs no cart to help its neighbours.
 *
 * A swallowed piece and one that stands on it count as one piece, which is all that either is. */
#include "galleries/settle.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static void place_form(Board *board, const PieceForm *form, PlacedClause place, bool wide) {
    FOR_EACH_IN_SET (thing, form->is) {
        board->is[thing] |= set_of(place.berth);
    }
    for (int i = 0; i < form->clause_count; i++) {
        place.clause = &form->clauses[i];
        place.span = board_span(board, place.berth, place.clause->span, wide);
        board->clauses[board->clause_count++] = place;
    }
}

static void place_piece(Board *board, const Kit *kit, int piece, int berth, bool is_under) {
    const PieceForm *form = kit_form(kit, piece);
    const Holding *holding = &kit->of[piece];
    const PieceForm *word = holding->word != NO_WORD ? &kit->catalogue->words[holding->word].form : NULL;
    const bool wide = form->reaches_corners || (word != NULL && word->reaches_corners);
    const PlacedClause place = {.berth = berth, .layer = LAYER_PIECE, .is_under = is_under};
    board->is[THING_PIECE] |= set_of(berth);
    (is_under ? board->under : board->actors)[berth] =
        (Actor){form->step.kind != STEP_LEAVES ? &form->step : NULL, holding->strength, wide};
    place_form(board, form, place, wide);
    if (word != NULL) {
        place_form(board, word, place, wide);
    }
}

static void place_swallowed(Board *board, const Kit *kit, int swallowed, int berth, int piece) {
    board->is[THING_SWALLOWED] |= set_of(berth);
    place_piece(board, kit, swallowed, berth, piece != NO_PIECE);
    if (piece != NO_PIECE) {
        const BitSet below = kit_form(kit, swallowed)->is & set_of_first(THING_KINDS_END);
        const BitSet above = kit_form(kit, piece)->is & set_of_first(THING_KINDS_END);
        board->mixed |= (BitSet)(below != 0 && above != 0 && (below & above) == 0) << berth;
    }
}

/* Pieces come first, so that a fitting has the last word on where a cart goes. */
static void place_all(Board *board, const Kit *kit, const BoardLayout *layout) {
    board->open = kit_berths(kit);
    board->clause_count = 0;
    board->stopped = board->bolted = board->unlit = board->dazzled = board->eaten = 0;
    board->mixed = board->doubled = board->repeated = board->dawns = board->lines_paying = 0;
    board->payout = 1;
    memset(board->is, 0, sizeof board->is);
    FOR_EACH_IN_SET (berth, board->open) {
        const int piece = layout->at[LAYER_PIECE][berth];
        const int fitting = layout->at[LAYER_FITTING][berth];
        board->actors[berth] = board->under[berth] = (Actor){0};
        board->gifts[berth] = 1;
        board->routes[berth] = ROUTE_ON;
        board->copies[berth] = 0;
        const int swallowed = kit->laws.meals > 0 ? laws_swallowed_at(&kit->laws, berth) : NO_PIECE;
        if (swallowed != NO_PIECE) {
            place_swallowed(board, kit, swallowed, berth, piece);
        }
        if (piece != NO_PIECE) {
            place_piece(board, kit, piece, berth, false);
        }
        if (fitting != NO_PIECE) {
            board->is[THING_FITTING] |= set_of(berth);
            place_form(board, kit_form(kit, fitting), (PlacedClause){.berth = berth, .layer = LAYER_FITTING},
                       false);
        }
    }
    board->is[THING_BERTH] = board->open;
    board->is[THING_EMPTY] = board->open & ~board->is[THING_PIECE];
}

static void make_marks(Board *board, BitSet things) {
    for (int i = 0; i < board->clause_count; i++) {
        const PlacedClause *placed = &board->clauses[i];
        if (placed->clause->verb == VERB_MAKES && set_has(things, (int)placed->clause->thing) &&
            board_heeds(board, placed)) {
            board->is[placed->clause->thing] |= placed->span;
        }
    }
}

/* The sun reaches down each column as far as the first piece. A lamp beats a shadow, and a shade beats both.
 */
static void cast_light(Board *board) {
    BitSet *is = board->is;
    const BitSet shadows = is[THING_PIECE] << GALLERY_LENGTH | is[THING_PIECE] << 2 * GALLERY_LENGTH;
    is[THING_DARK] = board->open & (is[THING_DARK] | (shadows & ~is[THING_LIT]));
    is[THING_LIT] = board->open & ~is[THING_DARK];
    board->unlit = is[THING_MACHINE] & is[THING_DARK];
    board->dazzled = is[THING_BEAST] & is[THING_LIT];
}

/* A law goes by what a piece is of itself, and not by what another makes it count as. */
static void bear_burdens(Board *board, const BoardLaws *laws) {
    BitSet *is = board->is;
    if (laws_have(laws, LAW_LIGHT)) {
        make_marks(board, set_of(THING_LIT) | set_of(THING_DARK));
        cast_light(board);
    }
    if (laws->home == LAW_RUST) {
        make_marks(board, set_of(THING_OILED) | set_of(THING_WET));
        is[THING_RUSTED] =
            is[THING_MACHINE] & ~is[THING_OILED] & (is[THING_WET] | berths_beside(is[THING_MACHINE]));
    } else if (laws_have(laws, LAW_RUST)) {
        is[THING_RUSTED] = is[THING_PIECE] & ~is[THING_WORKER] & ~berths_beside(is[THING_WORKER]);
    }
    board->eaten = laws_dead_berths(laws) & is[THING_PIECE];
    is[THING_RUSTED] &= ~board->eaten;
    board->stopped = board->unlit | board->dazzled | board->eaten | is[THING_RUSTED];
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
    board->bolted = is[THING_SHY] & is[THING_PIECE] & ~is[THING_QUIET] & berths_beside(is[THING_LOUD]);
    make_marks(board, set_of_first(THING_KINDS_END) | set_of(THING_WET));
    is[THING_IDLE] = board->stopped | board->bolted;
    is[THING_PIECE] &= ~is[THING_IDLE];
    for (int thing = 0; thing < THING_NATURES_END; thing++) {
        is[thing] &= is[THING_PIECE];
    }
}

static void note_step(Board *board, int berth, const PieceStep *step) {
    if (step != NULL) {
        board->is[step->kind == STEP_ADDS ? THING_ADDER : THING_MULTIPLIER] |= set_of(berth);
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
            (placed->is_under ? board->under : board->actors)[placed->berth] =
                board->actors[set_next(placed->span & models, 0)];
        }
    }
    FOR_EACH_IN_SET (berth, board->is[THING_PIECE]) {
        note_step(board, berth, board->actors[berth].step);
        note_step(board, berth, board->under[berth].step);
    }
}

static void add_gift(Board *board, BitSet berths, double factor) {
    FOR_EACH_IN_SET (berth, berths) {
        board->gifts[berth] *= factor;
    }
}

static void pay_lines(Board *board, const BoardLaws *laws) {
    BitSet all_kinds = 0;
    for (int line = 0; line < laws->lines_dealt; line++) {
        BitSet kinds = 0;
        for (int kind = 0; kind < THING_KINDS_END; kind++) {
            kinds |= (BitSet)((laws->lines[line] & ~board->is[kind]) == 0) << kind;
        }
        board->line_kinds[line] = kinds;
        all_kinds |= kinds;
        if (kinds != 0) {
            board->lines_paying |= set_of(line);
            board->is[THING_PAYING] |= laws->lines[line];
            add_gift(board, laws->home == LAW_LINES ? laws->lines[line] : 0, LINE_FACTOR);
        } else if (laws->home != LAW_LINES) {
            board->payout *= LOST_LINE_FACTOR;
        }
    }
    if (laws->home == LAW_LINES && laws->turned) {
        board->payout = pow(KIND_FACTOR, set_size(all_kinds));
    }
}

static void give_gifts(Board *board, const BoardLaws *laws) {
    const BitSet *is = board->is;
    pay_lines(board, laws);
    if (laws->home == LAW_LIGHT) {
        board->dawns = is[THING_LIT];
        board->doubled = laws->turned ? is[THING_DARK] & ~berths_beside(is[THING_DARK]) : 0;
    } else if (laws->home == LAW_RUST) {
        board->doubled = is[THING_OILED] & is[THING_MACHINE];
        FOR_EACH_IN_SET (berth, laws->turned ? is[THING_RUSTED] : 0) {
            add_gift(board, board->doubled & berths_in_span(berth, SPAN_BESIDE), RUST_FACTOR);
        }
    } else if (laws->home == LAW_GULLET && laws->turned) {
        board->doubled = board->mixed;
    }
    board->doubled &= is[THING_ADDER] | is[THING_MULTIPLIER];
}

BitSet board_targets(const Board *board, const PlacedClause *placed) {
    const BitSet *is = board->is;
    const Thing thing = placed->clause->thing;
    switch (placed->clause->verb) {
    case VERB_MAKES:
        return placed->span & (thing >= THING_WET && thing != THING_QUIET ? board->open : is[THING_PIECE]);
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
    if (clause->verb == VERB_REPEATS) {
        board->repeated |= board_targets(board, placed);
    } else if (clause->verb == VERB_BOOSTS) {
        const BitSet targets = board_targets(board, placed);
        FOR_EACH_IN_SET (berth, targets) {
            board->actors[berth].factor *= clause->factor;
            board->under[berth].factor *= clause->factor;
        }
    } else if (clause->verb == VERB_SENDS && board_leads_somewhere(board, placed->berth, clause->route)) {
        const bool blocked =
            clause->route == ROUTE_LIFT && board->routes[placed->berth - GALLERY_LENGTH] == ROUTE_DROP;
        board->routes[placed->berth] = blocked ? board->routes[placed->berth] : clause->route;
    } else if (clause->verb == VERB_COPIES && board_leads_somewhere(board, placed->berth, clause->route)) {
        board->copies[placed->berth] |= 1U << clause->route;
    }
}

void board_settle(Board *board, const Kit *kit, const BoardLayout *layout) {
    place_all(board, kit, layout);
    bear_burdens(board, &kit->laws);
    find_idle_pieces(board);
    find_steps(board);
    give_gifts(board, &kit->laws);
    for (int i = 0; i < board->clause_count; i++) {
        if (board_heeds(board, &board->clauses[i])) {
            apply_clause(board, &board->clauses[i]);
        }
    }
}
