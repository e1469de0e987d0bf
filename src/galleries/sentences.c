#include "galleries/sentences.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

#define SAY(sentence, ...) text_append((sentence)->text, sizeof(sentence)->text, __VA_ARGS__)

static const char *const NOUNS[THING_COUNT] = {
    [THING_WORKER] = "worker",
    [THING_BEAST] = "beast",
    [THING_MACHINE] = "machine",
    [THING_BLAST] = "blast",
    [THING_LOUD] = "loud piece",
    [THING_SHY] = "shy piece",
    [THING_WET] = "wet berth",
    [THING_QUIET] = "quiet berth",
    [THING_LIT] = "lit berth",
    [THING_DARK] = "dark berth",
    [THING_OILED] = "oiled berth",
    [THING_PAYING] = "paying piece",
    [THING_SWALLOWED] = "swallowed piece",
    [THING_RUSTED] = "rusted machine",
    [THING_PIECE] = "piece",
    [THING_ADDER] = "adder",
    [THING_MULTIPLIER] = "multiplier",
    [THING_IDLE] = "bolted or stopped piece",
    [THING_FITTING] = "fitting",
    [THING_EMPTY] = "empty berth",
    [THING_BERTH] = "berth",
    [THING_KIND] = "of worker, beast, machine and blast",
    [THING_TURN] = "time that the cart has changed gallery",
    [THING_CART] = "cart that has joined this one",
};

static const char *const PLACES[SPAN_COUNT] = {
    [SPAN_HERE] = "in its berth",
    [SPAN_BESIDE] = "beside it",
    [SPAN_CORNERS] = "on its corners",
    [SPAN_AROUND] = "in the eight berths around it",
    [SPAN_UPRIGHT] = "just above or below it",
    [SPAN_LEVEL] = "just left or right of it",
    [SPAN_ABOVE] = "just above it",
    [SPAN_BELOW] = "just below it",
    [SPAN_OVER] = "above it",
    [SPAN_UNDER] = "below it",
    [SPAN_BEHIND] = "between it and the face",
    [SPAN_GALLERY] = "elsewhere in its gallery",
    [SPAN_MINE] = "elsewhere in the mine",
    [SPAN_PASSED] = "that the cart has passed",
};

static const char *const DESTINATIONS[ROUTE_COUNT] = {
    [ROUTE_ON] = "goes on",
    [ROUTE_DOWN] = "goes on in the gallery below",
    [ROUTE_UP] = "goes on in the gallery above",
    [ROUTE_DROP] = "drops straight into the berth below",
    [ROUTE_LIFT] = "rises straight into the berth above",
};

Label load_label(double load) {
    Label label;
    text_format(label.text, sizeof label.text, "%.3g", load);
    return load < 999.5 ? label : format_amount(load, NOTATION_SHORT);
}

Label arithmetic_label(Arithmetic kind, double value) {
    Label label;
    text_format(label.text, sizeof label.text, "%s%s", kind == STEP_ADDS ? "+" : "×", load_label(value).text);
    return label;
}

static void say_census(Sentence *sentence, Census census) {
    SAY(sentence, "%s", NOUNS[census.thing]);
    if (census.thing != THING_TURN && census.thing != THING_CART) {
        SAY(sentence, " %s", PLACES[census.span]);
    }
}

static void say_test(Sentence *sentence, const PieceStep *step) {
    if (step->census.thing == THING_WET && step->census.span == SPAN_HERE) {
        SAY(sentence, step->test == STEP_TEST_ANY ? " when wet" : " when dry");
    } else if (step->census.span == SPAN_HERE && step->test == STEP_TEST_ANY) {
        SAY(sentence, " when %s", THING_IDS[step->census.thing]);
    } else {
        SAY(sentence, step->test == STEP_TEST_ANY ? " with any " : " with no ");
        say_census(sentence, step->census);
    }
}

static void say_step(Sentence *sentence, const PieceStep *step, double strength) {
    const bool adds = step->kind == STEP_ADDS;
    const double scale = adds ? strength : 1;
    const Label value = arithmetic_label(step->kind, step->value * scale);
    if (step->test != STEP_TEST_NONE) {
        if (step->value != (adds ? 0 : 1)) {
            SAY(sentence, "%s, or ", value.text);
        }
        SAY(sentence, "%s", arithmetic_label(step->kind, step->then * scale).text);
        say_test(sentence, step);
    } else if (step->more > 0) {
        const Label more = load_label(step->more * scale);
        if (step->value == 0) {
            SAY(sentence, "+%s for each ", more.text);
        } else {
            SAY(sentence, "%s, and %s more for each ", value.text, more.text);
        }
        say_census(sentence, step->census);
    } else {
        SAY(sentence, "%s", value.text);
    }
    SAY(sentence, ". ");
}

static void say_mark(Sentence *sentence, const PieceClause *clause, const char *subject) {
    const Thing thing = clause->thing;
    static const char *const VERBS[THING_MARKS_END] = {[THING_WET] = "wets",
                                                       [THING_QUIET] = "quiets",
                                                       [THING_LIT] = "lights",
                                                       [THING_DARK] = "darkens",
                                                       [THING_OILED] = "oils"};
    const char *verb = VERBS[thing];
    if (verb != NULL) {
        if (clause->span == SPAN_HERE) {
            SAY(sentence, "%s its berth", verb);
        } else {
            SAY(sentence, "%s each berth %s", verb, PLACES[clause->span]);
        }
    } else if (thing < (Thing)THING_KINDS_END) {
        SAY(sentence, "%s counts as a %s", subject, NOUNS[thing]);
    } else {
        SAY(sentence, "%s is %s", subject, THING_IDS[thing]);
    }
}

static void say_clause(Sentence *sentence, const PieceClause *clause) {
    char subject[96];
    const Thing thing = clause->verb == VERB_MAKES ? THING_PIECE : clause->thing;
    const bool single = clause->span == SPAN_HERE || clause->span == SPAN_ABOVE || clause->span == SPAN_BELOW;
    text_format(subject, sizeof subject, "%s %s %s", single ? "the" : "each", NOUNS[thing],
                PLACES[clause->span]);
    char *start = sentence->text + strlen(sentence->text);
    switch (clause->verb) {
    case VERB_MAKES:
        say_mark(sentence, clause, subject);
        break;
    case VERB_REPEATS:
        SAY(sentence, "%s acts twice", subject);
        break;
    case VERB_BOOSTS:
        SAY(sentence, "%s adds %s times as much", subject, load_label(clause->factor).text);
        break;
    case VERB_STOPS:
        SAY(sentence, "%s stops", subject);
        break;
    case VERB_MIMICS:
        SAY(sentence, "adds or multiplies as %s would here", subject);
        break;
    case VERB_SENDS:
        SAY(sentence, "the cart %s", DESTINATIONS[clause->route]);
        break;
    case VERB_COPIES:
        SAY(sentence, "a copy of the cart %s", DESTINATIONS[clause->route]);
        break;
    case VERB_COUNT:
        break;
    }
    *start = (char)toupper((unsigned char)*start);
    SAY(sentence, ". ");
}

static void say_form(Sentence *sentence, const PieceForm *form, double strength) {
    if (form->step.kind != STEP_LEAVES) {
        say_step(sentence, &form->step, strength);
    }
    for (int i = 0; i < form->clause_count; i++) {
        say_clause(sentence, &form->clauses[i]);
    }
    SAY(sentence, "%s%s%s", form->reaches_corners ? "Its corners count as beside it. " : "",
        set_has(form->is, THING_LOUD) ? "Loud. " : "",
        set_has(form->is, THING_SHY) ? "Shy: bolts beside a loud piece. " : "");
}

static Sentence trimmed(Sentence sentence) {
    const size_t length = strlen(sentence.text);
    if (length > 0 && sentence.text[length - 1] == ' ') {
        sentence.text[length - 1] = '\0';
    }
    return sentence;
}

Sentence form_sentence(const PieceForm *form, double strength) {
    Sentence sentence = {""};
    say_form(&sentence, form, strength);
    return trimmed(sentence);
}

Sentence piece_sentence(const Kit *kit, int piece) {
    Sentence sentence = {""};
    const Holding *holding = &kit->of[piece];
    say_form(&sentence, kit_form(kit, piece), holding->strength);
    if (holding->word != NO_WORD) {
        say_form(&sentence, &kit->catalogue->words[holding->word].form, 1);
    }
    return trimmed(sentence);
}

Label piece_kinds(const Kit *kit, int piece) {
    Label label = {""};
    FOR_EACH_IN_SET (kind, kit_form(kit, piece)->is & set_of_first(THING_KINDS_END)) {
        SAY(&label, "%s%s", label.text[0] != '\0' ? ", " : "", NOUNS[kind]);
    }
    if (label.text[0] == '\0') {
        SAY(&label, kit_piece(kit, piece)->layer == LAYER_FITTING ? "fitting" : "curio");
    }
    return label;
}

Sentence law_sentence(BoardLaw law, LawPart part) {
    static const struct {
        const char *before;
        double factor; /* 0 for none */
        const char *after;
    } WORDS[LAW_COUNT][LAW_PART_COUNT] = {
        [LAW_LIGHT] =
            {[LAW_AT_HOME] =
                 {"The sun lights each column down to its first piece. Machines work only in the light, and "
                  "beasts only in the dark. Dawn: a lit berth that a cart enters from a dark one gives ",
                  DAWN_FACTOR, "."},
             [LAW_TURNED] = {"Eclipse: a piece in a dark berth with no dark berth beside it acts twice.", 0,
                             ""},
             [LAW_STACKED] = {"The sun lights each column down to its first piece. Machines work only in the "
                              "light, and beasts only in the dark.",
                              0, ""}},
        [LAW_RUST] =
            {[LAW_AT_HOME] = {"A machine that is wet or beside another machine rusts, and stops, "
                              "unless its berth is oiled. An oiled machine acts twice.",
                              0, ""},
             [LAW_TURNED] = {"Red gold: each oiled machine also gives a cart ", RUST_FACTOR,
                             " for each rusted machine beside it."},
             [LAW_STACKED] = {"Each piece rusts, and stops, unless it is a worker or has one beside it.", 0,
                              ""}},
        [LAW_GULLET] =
            {[LAW_AT_HOME] = {"Feed her the piece in her gullet, when she is hungry: never crew, and never "
                              "the same twice. That berth keeps a copy for good, another piece can stand on "
                              "it, and you get yours back.",
                              0, ""},
             [LAW_TURNED] = {"A mixed diet: where a piece stands on a swallowed one of another kind (worker, "
                             "beast, machine, blast), both act twice.",
                             0, ""},
             [LAW_STACKED] = {"Nothing works in the berths of the gullet's track.", 0, ""}},
        [LAW_LINES] =
            {[LAW_AT_HOME] = {"A line pays when its three pieces are of one kind: worker, beast, machine or "
                              "blast. Each berth of it then gives a passing cart ",
                              LINE_FACTOR, ", and twice where two such lines cross."},
             [LAW_TURNED] = {"Full house: each of the four kinds that has a paying line gives the haul ",
                             KIND_FACTOR, "."},
             [LAW_STACKED] = {"Each line whose three pieces are not of one kind (worker, beast, machine or "
                              "blast) gives the haul ",
                              LOST_LINE_FACTOR, "."}},
    };
    Sentence sentence = {""};
    if (law != LAW_NONE) {
        const double factor = WORDS[law][part].factor;
        SAY(&sentence, "%s%s%s", WORDS[law][part].before,
            factor > 0 ? arithmetic_label(STEP_MULTIPLIES, factor).text : "", WORDS[law][part].after);
    }
    return sentence;
}

const char *idleness_reason(Idleness idle) {
    switch (idle) {
    case IDLE_NOT:
        break;
    case IDLE_BOLTED:
        return "It has bolted from a loud piece beside it.";
    case IDLE_STOPPED:
        return "Another piece has stopped it.";
    case IDLE_UNLIT:
        return "A machine works only in the light.";
    case IDLE_DAZZLED:
        return "A beast works only in the dark.";
    case IDLE_RUSTED:
        return "It has rusted, for want of oil.";
    case IDLE_EATEN:
        return "Nothing works on the gullet's track.";
    case IDLE_NO_CART:
        return "No cart passes here.";
    case IDLE_COUNTS_NONE:
        return "It finds none to count.";
    case IDLE_TEST_FAILS:
        return "Its condition is not met here.";
    case IDLE_REACHES_NONE:
        return "Nothing that it could help is at work in its reach.";
    case IDLE_NO_GALLERY:
        return "There is no gallery that way.";
    case IDLE_BLOCKED:
        return "Something else sends the cart another way.";
    }
    return "";
}
