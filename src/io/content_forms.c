/* Reads what a piece is and does. */
#include "io/content_reader.h"

static const double MOST_ADDED = 1e6;
static const double MOST_FACTOR = 100;

static Census read_census(Node node) {
    const Thing thing = (Thing)node_choice(node_key(node, "what"), THING_IDS, THING_COUNT);
    const Span span = (Span)node_choice_or(node_key(node, "where"), SPAN_IDS, SPAN_COUNT, SPAN_HERE);
    return (Census){thing, thing == THING_TURN || thing == THING_CART ? SPAN_PASSED : span};
}

/* More ground or more carts must never lower a haul, so a step cannot depend on their absence. */
static void check_test(Node node, const PieceStep *step) {
    const Thing thing = step->census.thing;
    const bool of_ground = (thing >= THING_WET && thing < (Thing)THING_MARKS_END) || thing == THING_EMPTY ||
                           thing == THING_BERTH || thing == THING_FITTING;
    if (step->then <= step->value) {
        node_fail(node_key(node, "then"), "must be more than the number without it");
    } else if (step->test == STEP_TEST_NOT_ANY &&
               (step->census.span == SPAN_PASSED || thing == THING_PAYING || thing == THING_SWALLOWED ||
                (of_ground && step->census.span != SPAN_HERE))) {
        node_fail(node_key(node, "unless"), "can look only at its own berth, or at pieces near it");
    }
}

static PieceStep read_step(Node node, Arithmetic kind) {
    const char *name = kind == STEP_ADDS ? "add" : "times";
    const double least = kind == STEP_ADDS ? 0 : 1;
    const double most = kind == STEP_ADDS ? MOST_ADDED : MOST_FACTOR;
    const bool when = node_present(node_key(node, "when"));
    PieceStep step = {.kind = kind, .value = node_number(node_key(node, name), least, most)};
    if (when || node_present(node_key(node, "unless"))) {
        step.test = when ? STEP_TEST_ANY : STEP_TEST_NOT_ANY;
        step.census = read_census(node_key(node, when ? "when" : "unless"));
        step.then = node_number(node_key(node, "then"), least, most);
        check_test(node, &step);
    } else if (node_present(node_key(node, "per")) || node_present(node_key(node, "more"))) {
        step.census = read_census(node_key(node, "per"));
        step.more = node_number(node_key(node, "more"), 0.001, most);
    }
    return step;
}

static PieceClause read_clause(Node node, Verb verb) {
    const Node object = node_key(node, VERB_IDS[verb]);
    PieceClause clause = {.verb = verb, .thing = THING_PIECE, .factor = 1};
    if (verb == VERB_SENDS || verb == VERB_COPIES) {
        clause.route =
            (Route)(1 + node_choice(object, ROUTE_IDS + 1, verb == VERB_SENDS ? ROUTE_COUNT - 1 : ROUTE_UP));
    } else if (verb == VERB_MIMICS) {
        clause.span = (Span)(SPAN_ABOVE + node_choice(object, SPAN_IDS + SPAN_ABOVE, 2));
    } else {
        const int things = verb == VERB_MAKES   ? THING_MARKS_END
                           : verb == VERB_STOPS ? THING_ADDER
                                                : THING_IDLE;
        clause.thing = (Thing)node_choice(object, THING_IDS, things);
        clause.span = (Span)node_choice_or(node_key(node, "where"), SPAN_IDS, SPAN_PASSED, SPAN_HERE);
        clause.factor = verb == VERB_BOOSTS ? node_number(node_key(node, "by"), 1, MOST_FACTOR) : 1;
    }
    return clause;
}

static void read_part(Node node, PieceForm *form) {
    const bool adds = node_present(node_key(node, "add"));
    if (adds || node_present(node_key(node, "times"))) {
        if (form->step.kind != STEP_LEAVES) {
            node_fail(node, "a piece adds or multiplies only once");
        }
        form->step = read_step(node, adds ? STEP_ADDS : STEP_MULTIPLIES);
        return;
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (node_present(node_key(node, VERB_IDS[verb]))) {
            if (form->clause_count == MAX_PIECE_CLAUSES) {
                node_fail(node, "a piece has at most %d clauses besides add or times", MAX_PIECE_CLAUSES);
                form->clause_count--;
            }
            form->clauses[form->clause_count++] = read_clause(node, verb);
            return;
        }
    }
    /* These are asked for so that none is blamed in place of the missing verb. */
    static const char *const DETAILS[] = {"where", "by", "more", "per", "when", "unless", "then"};
    for (int i = 0; i < COUNT_OF(DETAILS); i++) {
        node_key(node, DETAILS[i]);
    }
    node_fail(node, "expected add, times, makes, repeats, boosts, stops, mimics, sends or copies");
}

/* Stops and noise come before any piece bolts, so one that bolts could not take them back. */
static void check_form(Node node, const PieceForm *form) {
    for (int i = 0; i < form->clause_count; i++) {
        const PieceClause *clause = &form->clauses[i];
        const bool is_early =
            clause->verb == VERB_STOPS || (clause->verb == VERB_MAKES && clause->thing >= THING_LOUD &&
                                           clause->thing <= THING_QUIET && clause->thing != THING_WET);
        const bool is_upright =
            (berths_in_span(berth_at(1, 1), clause->span) & ~(berths_of_board(MAX_GALLERIES, 1) << 1)) == 0;
        if (is_early && set_has(form->is, THING_SHY)) {
            node_fail(node, "a shy piece cannot stop others, or make them loud, shy or quiet");
        } else if (clause->verb == VERB_MAKES && clause->thing == THING_DARK && !is_upright) {
            /* Otherwise new ground could spoil an eclipse. */
            node_fail(node, "a piece can darken only its own column");
        } else if (clause->verb == VERB_MIMICS && form->step.kind != STEP_LEAVES) {
            node_fail(node, "a piece that mimics cannot also add or multiply");
        }
    }
    if (set_has(form->is, THING_SHY) && set_has(form->is, THING_LOUD)) {
        node_fail(node, "a piece cannot be both shy and loud");
    }
}

void content_update_form(Node row, PieceForm *form) {
    const Node parts = node_key(row, "does");
    if (node_present(node_key(row, "is"))) {
        form->is = content_read_choices(node_key(row, "is"), THING_IDS, THING_NATURES_END);
    }
    content_update_bool(row, "corners", &form->reaches_corners);
    if (node_present(parts)) {
        *form = (PieceForm){.is = form->is, .reaches_corners = form->reaches_corners};
        for (int i = 0, count = node_array(parts, MAX_PIECE_CLAUSES + 1); i < count; i++) {
            read_part(node_at(parts, i), form);
        }
    }
    check_form(row, form);
}
