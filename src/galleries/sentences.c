#include "galleries/sentences.h"

#include <ctype.h>

/* The other things are called by their ids. */
static const char *const NOUNS[THING_COUNT] = {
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
    [THING_IDLE] = "bolted or stopped piece",
    [THING_EMPTY] = "empty berth",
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

static const char *noun(Thing thing) {
    return NOUNS[thing] != NULL ? NOUNS[thing] : THING_IDS[thing];
}

static Text census_words(Census census) {
    const bool is_of_cart = census.thing == THING_TURN || census.thing == THING_CART;
    return text_printf(is_of_cart ? "%s" : "%s %s", noun(census.thing), PLACES[census.span]);
}

static Text test_words(const PieceStep *step) {
    const bool any = step->test == STEP_TEST_ANY;
    if (step->census.span == SPAN_HERE && (any || step->census.thing == THING_WET)) {
        return text_printf("when %s", any ? THING_IDS[step->census.thing] : "dry");
    }
    return text_printf("with %s %s", any ? "any" : "no", census_words(step->census).text);
}

static Text step_words(const PieceStep *step, double strength) {
    const bool adds = step->kind == STEP_ADDS;
    const double scale = adds ? strength : 1;
    const Label value = arithmetic_label(step->kind, step->value * scale);
    const Label more = load_label(step->more * scale);
    Text words = text_printf("%s", value.text);
    if (step->test != STEP_TEST_NONE) {
        words = step->value == (adds ? 0 : 1) ? (Text){""} : words;
        text_add_item(&words, ", or ", "%s %s", arithmetic_label(step->kind, step->then * scale).text,
                      test_words(step).text);
    } else if (step->more > 0 && step->value == 0) {
        words = text_printf("+%s for each %s", more.text, census_words(step->census).text);
    } else if (step->more > 0) {
        text_add(&words, ", and %s more for each %s", more.text, census_words(step->census).text);
    }
    return words;
}

static Text mark_words(const PieceClause *clause, const char *subject) {
    static const char *const VERBS[THING_MARKS_END] = {[THING_WET] = "wets",
                                                       [THING_QUIET] = "quiets",
                                                       [THING_LIT] = "lights",
                                                       [THING_DARK] = "darkens",
                                                       [THING_OILED] = "oils"};
    const Thing thing = clause->thing;
    if (VERBS[thing] != NULL) {
        return text_printf(clause->span == SPAN_HERE ? "%s its berth" : "%s each berth %s", VERBS[thing],
                           PLACES[clause->span]);
    }
    return text_printf(thing < (Thing)THING_KINDS_END ? "%s counts as a %s" : "%s is %s", subject,
                       THING_IDS[thing]);
}

static Text clause_words(const PieceClause *clause) {
    const bool single = clause->span == SPAN_HERE || clause->span == SPAN_ABOVE || clause->span == SPAN_BELOW;
    const Text subject =
        text_printf("%s %s %s", single ? "the" : "each",
                    noun(clause->verb == VERB_MAKES ? THING_PIECE : clause->thing), PLACES[clause->span]);
    switch (clause->verb) {
    case VERB_MAKES:
        return mark_words(clause, subject.text);
    case VERB_REPEATS:
        return text_printf("%s acts twice", subject.text);
    case VERB_BOOSTS:
        return text_printf("%s adds %s times as much", subject.text, load_label(clause->factor).text);
    case VERB_STOPS:
        return text_printf("%s stops", subject.text);
    case VERB_MIMICS:
        return text_printf("adds or multiplies as %s would here", subject.text);
    case VERB_SENDS:
    case VERB_COPIES:
    case VERB_COUNT:
        break;
    }
    return text_printf("%sthe cart %s", clause->verb == VERB_COPIES ? "a copy of " : "",
                       DESTINATIONS[clause->route]);
}

static void say(Text *sentence, bool holds, const char *words) {
    if (holds) {
        text_add_item(sentence, " ", "%c%s.", toupper((unsigned char)words[0]), words + 1);
    }
}

Text form_sentence(const PieceForm *form, double strength) {
    Text sentence = form->step.kind != STEP_LEAVES
                        ? text_printf("%s.", step_words(&form->step, strength).text)
                        : (Text){""};
    for (int i = 0; i < form->clause_count; i++) {
        say(&sentence, true, clause_words(&form->clauses[i]).text);
    }
    say(&sentence, form->reaches_corners, "its corners count as beside it");
    say(&sentence, set_has(form->is, THING_LOUD), "loud");
    say(&sentence, set_has(form->is, THING_SHY), "shy: bolts beside a loud piece");
    return sentence;
}

Text piece_sentence(const Kit *kit, int piece) {
    const Holding *holding = &kit->of[piece];
    Text sentence = form_sentence(kit_form(kit, piece), holding->strength);
    if (holding->word != NO_WORD) {
        text_add_item(&sentence, " ", "%s",
                      form_sentence(&kit->catalogue->words[holding->word].form, 1).text);
    }
    return sentence;
}

Label piece_kinds(const Kit *kit, int piece) {
    Label label = {""};
    FOR_EACH_IN_SET (kind, kit_form(kit, piece)->is & set_of_first(THING_KINDS_END)) {
        text_append(label.text, sizeof label.text, "%s%s", label.text[0] != '\0' ? ", " : "",
                    THING_IDS[kind]);
    }
    return label.text[0] != '\0'                           ? label
           : kit_piece(kit, piece)->layer == LAYER_FITTING ? (Label){"fitting"}
                                                           : (Label){"curio"};
}

Text law_sentence(BoardLaw law, LawPart part) {
    static const char SUN[] = "The sun lights each column down to its first piece. Machines work only in the "
                              "light, and beasts only in the dark.";
    const Text sentences[LAW_COUNT][LAW_PART_COUNT] = {
        [LAW_LIGHT] = {text_printf("%s Dawn: a lit berth that a cart enters from a dark one gives ×%g.", SUN,
                                   DAWN_FACTOR),
                       {"Eclipse: a piece in a dark berth with no dark berth beside it acts twice."},
                       text_printf("%s", SUN)},
        [LAW_RUST] =
            {{"A machine that is wet or beside another machine rusts, and stops, unless its berth is oiled. "
              "An oiled machine acts twice."},
             text_printf(
                 "Red gold: each oiled machine also gives a cart ×%g for each rusted machine beside it.",
                 RUST_FACTOR),
             {"Each piece rusts, and stops, unless it is a worker or has one beside it."}},
        [LAW_GULLET] =
            {{"Feed her the piece in her gullet, when she is hungry: never crew, and never the same twice. "
              "That berth keeps a copy for good, another piece can stand on it, and you get yours back."},
             {"A mixed diet: where a piece stands on a swallowed one of another kind (worker, beast, "
              "machine, blast), both act twice."},
             {"Nothing works in the berths of the gullet's track."}},
        [LAW_LINES] =
            {text_printf(
                 "A line pays when its three pieces are of one kind: worker, beast, machine or blast. Each "
                 "berth of it then gives a passing cart ×%g, and twice where two such lines cross.",
                 LINE_FACTOR),
             text_printf("Full house: each of the four kinds that has a paying line gives the haul ×%g.",
                         KIND_FACTOR),
             text_printf("Each line whose three pieces are not of one kind (worker, beast, machine or blast) "
                         "gives the haul ×%g.",
                         LOST_LINE_FACTOR)},
    };
    return sentences[law][part];
}

const IdleWords IDLE_WORDS[IDLE_COUNT] = {
    [IDLE_NOT] = {"helps", ""},
    [IDLE_BOLTED] = {"bolted", "It has bolted from a loud piece beside it."},
    [IDLE_STOPPED] = {"stopped", "Another piece has stopped it."},
    [IDLE_UNLIT] = {"unlit", "A machine works only in the light."},
    [IDLE_DAZZLED] = {"dazzled", "A beast works only in the dark."},
    [IDLE_RUSTED] = {"rusted", "It has rusted, for want of oil."},
    [IDLE_EATEN] = {"eaten", "Nothing works on the gullet's track."},
    [IDLE_NO_CART] = {"no cart", "No cart passes here."},
    [IDLE_COUNTS_NONE] = {"idle", "It finds none to count."},
    [IDLE_TEST_FAILS] = {"idle", "Its condition is not met here."},
    [IDLE_REACHES_NONE] = {"idle", "Nothing that it could help is at work in its reach."},
    [IDLE_NO_GALLERY] = {"idle", "There is no gallery that way."},
    [IDLE_BLOCKED] = {"idle", "Something else sends the cart another way."},
};
