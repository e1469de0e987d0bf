/* Each sentence is true of its piece. This reads the English as a player would, with its own idea of the
 * board's geometry, and holds random runs to what it read. */
#include "galleries/sentences.h"
#include "support/check.h"
#include "support/drafts.h"
#include "support/games.h"

#include <stdlib.h>

typedef struct {
    const Kit *kit;
    const CartRun *run;
    int berth;
    bool corners;
    BitSet passed[MAX_BERTHS]; /* by the cart that enters each berth */
    int carts[MAX_BERTHS];
} Reader;

static bool says(const char *text, const char *words) {
    return strstr(text, words) != NULL;
}

static bool is_in_place(const char *text, int down, int across, bool corners) {
    const bool around = abs(down) <= 1 && abs(across) <= 1;
    if (down == 0 && across == 0) {
        return says(text, "its berth") || says(text, " when ");
    }
    return says(text, "just above or below")  ? across == 0 && abs(down) == 1
           : says(text, "just left or right") ? down == 0 && abs(across) == 1
           : says(text, "just above")         ? across == 0 && down == -1
           : says(text, "just below")         ? across == 0 && down == 1
           : says(text, "above it")           ? across == 0 && down < 0
           : says(text, "below it")           ? across == 0 && down > 0
           : says(text, "beside it")          ? around && (corners || down == 0 || across == 0)
           : says(text, "its corners")        ? around && down != 0 && across != 0
           : says(text, "around it")          ? around
           : says(text, "and the face")       ? down == 0 && across > 0
           : says(text, "in its gallery")     ? down == 0
                                              : says(text, "in the mine");
}

static BitSet place_named(const Reader *reader, const char *text) {
    BitSet place = 0;
    const BitSet berths = kit_berths(reader->kit);
    FOR_EACH_IN_SET (other, berths) {
        place |= (BitSet)is_in_place(text, berth_gallery(other) - berth_gallery(reader->berth),
                                     berth_column(other) - berth_column(reader->berth), reader->corners)
                 << other;
    }
    return says(text, "has passed") ? reader->passed[reader->berth] : place;
}

/* The first thing that the text names. "Piece" and "berth" follow a word that says more. */
static Thing thing_named(const char *text) {
    Thing first = THING_IDLE;
    const char *at = strstr(text, "bolted");
    for (Thing thing = 0; thing < THING_COUNT; thing++) {
        const char *found = strstr(text, THING_IDS[thing]);
        if (found != NULL && (at == NULL || found < at)) {
            first = thing;
            at = found;
        }
    }
    return says(text, "when dry") ? THING_WET : first;
}

static int count_named(const Reader *reader, const char *text) {
    const BitSet place = place_named(reader, text);
    int kinds = 0;
    for (int kind = 0; kind < THING_KINDS_END; kind++) {
        kinds += (place & reader->run->is[kind]) != 0;
    }
    return says(text, "changed gallery") ? reader->run->berths[reader->berth].turns
           : says(text, "has joined")    ? reader->carts[reader->berth] - 1
           : says(text, "each of")       ? kinds
                                         : set_size(place & reader->run->is[thing_named(text)]);
}

static double number_at(const char *text) {
    return strtod(text + strcspn(text, "0123456789"), NULL);
}

static double value_read(const Reader *reader, const char *text, bool adds) {
    const char *each = strstr(text, "for each");
    if (each != NULL) {
        const char *more = strstr(text, ", and ");
        return (more != NULL ? number_at(text) : 0) +
               number_at(more != NULL ? more : text) * count_named(reader, each);
    }
    if (says(text, " when ") || says(text, " with ")) {
        const char *other = strstr(text, ", or ");
        const bool holds = (count_named(reader, text) > 0) != (says(text, "dry") || says(text, "with no"));
        return holds ? number_at(other != NULL ? other : text) : other != NULL ? number_at(text) : !adds;
    }
    return number_at(text);
}

static void follow_carts(Reader *reader) {
    static const int SHIFTS[ROUTE_COUNT] = {-1, GALLERY_LENGTH - 1, -GALLERY_LENGTH - 1, GALLERY_LENGTH,
                                            -GALLERY_LENGTH};
    const BitSet berths = kit_berths(reader->kit);
    for (int round = 0; round < MAX_BERTHS; round++) {
        int carts[MAX_BERTHS] = {0};
        FOR_EACH_IN_SET (berth, berths) {
            const BerthReport *report = &reader->run->berths[berth];
            carts[berth] += berth_column(berth) == reader->kit->stage.columns - 1;
            for (Route route = 0; route < ROUTE_COUNT && report->load_in > 0; route++) {
                const int sent =
                    (route == report->route ? reader->carts[berth] : 0) + set_has(report->copies, (int)route);
                if (sent > 0 && (berth_column(berth) > 0 || route >= ROUTE_DROP)) {
                    carts[berth + SHIFTS[route]] += sent;
                    reader->passed[berth + SHIFTS[route]] |= reader->passed[berth] | set_of(berth);
                }
            }
        }
        memcpy(reader->carts, carts, sizeof carts);
    }
}

typedef struct {
    double values[MAX_BERTHS], boosts[MAX_BERTHS];
    BitSet adders, multipliers, twice, wet, quiet, stopped, lit, dark, oiled;
} Expected;

static Route route_named(const char *text) {
    return says(text, "drops")   ? ROUTE_DROP
           : says(text, "rises") ? ROUTE_LIFT
           : says(text, "below") ? ROUTE_DOWN
                                 : ROUTE_UP;
}

static void read_clause(const Reader *reader, const char *text, Layer layer, Expected *expected) {
    const CartRun *run = reader->run;
    const BerthReport *report = &run->berths[reader->berth];
    const BitSet place = place_named(reader, text);
    const BitSet named = place & run->is[thing_named(text)];
    const int gallery = berth_gallery(reader->berth) + (says(text, "below") ? 1 : -1);
    const bool leads_somewhere = gallery >= 0 && gallery < reader->kit->stage.galleries;
    if (text[0] == '+' || strncmp(text, "×", 2) == 0) {
        expected->values[reader->berth] = value_read(reader, text, text[0] == '+');
        *(text[0] == '+' ? &expected->adders : &expected->multipliers) |= set_of(reader->berth);
    } else if (says(text, "acts twice")) {
        expected->twice |= named;
    } else if (says(text, "times as much")) {
        FOR_EACH_IN_SET (berth, named) {
            expected->boosts[berth] *= number_at(text);
        }
    } else if (says(text, "Wets") || says(text, "Quiets")) {
        *(text[0] == 'W' ? &expected->wet : &expected->quiet) |= place;
    } else if (says(text, "Lights") || says(text, "Darkens") || says(text, "Oils")) {
        *(text[0] == 'L' ? &expected->lit : text[0] == 'D' ? &expected->dark : &expected->oiled) |= place;
    } else if (says(text, "counts as a") || says(text, " is loud")) {
        const Thing thing = thing_named(strrchr(text, ' '));
        assert_int_equal(place & run->is[THING_PIECE] & ~run->is[thing] & ~run->is[THING_QUIET], 0);
    } else if (says(text, "A copy")) {
        assert_int_equal(set_has(report->copies, (int)route_named(text)), leads_somewhere);
    } else if (says(text, "The cart")) {
        const bool may_yield = layer == LAYER_PIECE || route_named(text) == ROUTE_LIFT;
        assert_true(!leads_somewhere || report->route == route_named(text) ||
                    (may_yield && (report->route != ROUTE_ON ||
                                   run->berths[reader->berth - GALLERY_LENGTH].route == ROUTE_DROP)));
    } else if (says(text, "Loud")) {
        assert_true(set_has(run->is[THING_LOUD] | run->is[THING_QUIET], reader->berth));
    } else if (says(text, "Shy")) {
        assert_true(set_has(run->is[THING_QUIET], reader->berth) ||
                    (berths_in_span(reader->berth, SPAN_BESIDE) & run->is[THING_LOUD]) == 0);
    } else if (!says(text, " stops") && !says(text, "would here") && !says(text, "Its corners count")) {
        fail_msg("nobody can read \"%s\"", text);
    }
}

/* A stop holds even where the piece that makes it is stopped too. So do light and oil, and water where
 * machines rust. */
static void read_sentence(Reader *reader, int piece, Layer layer, Expected *expected) {
    Text sentence = piece_sentence(reader->kit, piece);
    reader->corners = says(sentence.text, "Its corners count");
    const bool works = layer == LAYER_FITTING || !set_has(reader->run->is[THING_IDLE], reader->berth);
    for (char *text = sentence.text, *end; text != NULL; text = end != NULL ? end + 2 : NULL) {
        end = strstr(text, ". ");
        *(end != NULL ? end : strrchr(text, '.')) = '\0';
        if (says(text, " stops")) {
            expected->stopped |= place_named(reader, text) & ~reader->run->is[THING_EMPTY];
        }
        const bool leaks = says(text, "Wets") && reader->kit->laws.home == LAW_RUST;
        if (works || leaks || says(text, "Lights") || says(text, "Darkens") || says(text, "Oils")) {
            read_clause(reader, text, layer, expected);
        }
    }
}

TEST(each_sentence_is_true_of_its_piece) {
    Rng rng = rng_seeded(1);
    bool met[MAX_PIECES] = {false};
    for (int i = 0; i < 3000; i++) {
        const Kit kit = random_kit(games_content(), &rng);
        BoardLayout layout = random_layout(&kit, &rng);
        for (int meal = 0; meal < kit.laws.meals; meal++) {
            layout.at[LAYER_PIECE][kit.laws.track[meal]] = NO_PIECE;
        }
        CartRun run;
        board_run(&kit, &layout, &run);
        Reader reader = {.kit = &kit, .run = &run};
        follow_carts(&reader);
        Expected expected = {0};
        for (int berth = 0; berth < MAX_BERTHS; berth++) {
            expected.boosts[berth] = 1;
        }
        for (int place = 0; place < LAYER_COUNT * MAX_BERTHS; place++) {
            reader.berth = place % MAX_BERTHS;
            const int piece = place < MAX_BERTHS && set_has(run.is[THING_SWALLOWED], place)
                                  ? laws_swallowed_at(&kit.laws, place)
                                  : layout.at[place / MAX_BERTHS][reader.berth];
            if (piece != NO_PIECE) {
                read_sentence(&reader, piece, (Layer)(place / MAX_BERTHS), &expected);
                met[piece] = true;
            }
        }
        assert_int_equal(run.is[THING_WET], expected.wet);
        assert_int_equal(run.is[THING_QUIET], expected.quiet);
        assert_int_equal(run.is[THING_OILED], kit.laws.home == LAW_RUST ? expected.oiled : 0);
        if (laws_have(&kit.laws, LAW_LIGHT)) {
            assert_int_equal(expected.dark & ~run.is[THING_DARK], 0);
            assert_int_equal(expected.lit & ~expected.dark & ~run.is[THING_LIT], 0);
        }
        for (int berth = 0; berth < MAX_BERTHS; berth++) {
            const BerthReport *report = &run.berths[berth];
            const bool law_stops =
                report->idle[LAYER_PIECE] > IDLE_STOPPED && report->idle[LAYER_PIECE] < IDLE_NO_CART;
            assert_true(law_stops ||
                        (report->idle[LAYER_PIECE] == IDLE_STOPPED) == set_has(expected.stopped, berth));
            if (set_has(expected.adders | expected.multipliers, berth) && report->load_in > 0) {
                const double boost = set_has(expected.adders, berth) ? expected.boosts[berth] : 1;
                assert_close(report->value, expected.values[berth] * boost, 1e-9);
                assert_int_equal(report->acts, 1 + set_has(expected.twice | run.doubled, berth));
            }
        }
    }
    for (int piece = 0; piece < games_content()->catalogue.piece_count; piece++) {
        assert_true(met[piece]);
    }
}

TEST(a_mimic_does_what_its_model_would_in_its_place) {
    Rng rng = rng_seeded(2);
    const int parrot = games_row(CONTENT_PIECE, "parrot");
    const int dredge = games_row(CONTENT_PIECE, "dredge");
    Kit kit = random_kit(games_content(), &rng);
    kit_begin(&kit, kit.catalogue, &(BoardStage){1, 2, 1, {10, 10}, 1});
    BoardLayout layout = layout_bare();
    layout.at[LAYER_PIECE][0] = dredge;
    layout.at[LAYER_PIECE][GALLERY_LENGTH] = parrot;
    layout.at[LAYER_FITTING][GALLERY_LENGTH] = games_row(CONTENT_PIECE, "spring");
    const double mimicked = board_run(&kit, &layout, NULL);
    layout.at[LAYER_PIECE][GALLERY_LENGTH] = dredge;
    assert_exactly(mimicked, board_run(&kit, &layout, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sentence_is_true_of_its_piece),
        cmocka_unit_test(a_mimic_does_what_its_model_would_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
