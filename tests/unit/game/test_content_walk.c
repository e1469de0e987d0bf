/* Every row of the content is reachable, and changes what its text says it changes. */
#include "base/alloc.h"
#include "game/systems/hard_claims.h"
#include "game/systems/perks.h"
#include "game/words/describe.h"
#include "sim/simulation.h"
#include "support/check.h"
#include "support/games.h"
#include "support/probes.h"

#include <stdlib.h>

typedef enum {
    BY_UPGRADE,
    BY_PERK,
    BY_RULE,
    BY_REWARD,
    BY_TWIST,
    BY_GLINT,
    BY_CHARTER,
    BY_CHARTERS_PRICE,
    BY_CURIO,
    BY_CURIOS_PRICE
} Holder;

static EffectList *list_of(Content *content, Holder holder, int row) {
    EffectList *const lists[] = {
        [BY_UPGRADE] = &content->upgrades[row].effects,
        [BY_PERK] = &content->perks[row % MAX_PERKS].effects,
        [BY_RULE] = &content->hard_claims[row % MAX_HARD_CLAIMS].rule,
        [BY_REWARD] = &content->hard_claims[row % MAX_HARD_CLAIMS].reward,
        [BY_TWIST] = &content->strata[row % MAX_STRATA].twist,
        [BY_GLINT] = &content->glints[row % MAX_GLINT_KINDS].effects,
        [BY_CHARTER] = &content->charters[row % MAX_CHARTERS].effects,
        [BY_CHARTERS_PRICE] = &content->charters[row % MAX_CHARTERS].drawbacks,
        [BY_CURIO] = &content->curios[row % MAX_CURIOS].effects,
        [BY_CURIOS_PRICE] = &content->curios[row % MAX_CURIOS].drawbacks,
    };
    return lists[holder];
}

/* At the last stratum, with a crew and some of every rig, and nothing bought but the holder. */
static double outcome(const Game *played, const Content *content, Holder holder, int row, Target target,
                      int subject) {
    Game *game = games_copy(played);
    GameState *state = &game->state;
    game->content = content;
    memset(state->upgrades, false, sizeof state->upgrades);
    memset(state->perks, false, sizeof state->perks);
    memset(state->hard_claims_done, false, sizeof state->hard_claims_done);
    memset(state->buff_ends_at, 0, sizeof state->buff_ends_at);
    for (int rig = 0; rig < content->rig_count; rig++) {
        state->rigs[rig] = 26;
    }
    state->depth = holder == BY_TWIST ? row + 1 : content->stratum_count;
    /* A new section would put the veins in another order. */
    state->dig.section_depth = state->depth;
    state->hard_claim = holder == BY_RULE ? row : NONE;
    state->hard_claim_won = false;
    state->hard_grade = 0;
    state->build.charter = holder == BY_CHARTER || holder == BY_CHARTERS_PRICE ? row : NONE;
    state->build.pocket_count = 1;
    /* Some effects count what is in the pockets. This one changes little else. */
    state->build.pockets[0] = holder >= BY_CURIO ? row : games_row(CONTENT_CURIO, "plumb_bob");
    if (holder == BY_GLINT) {
        state->buff_ends_at[row] = state->clock + 100;
    } else if (holder == BY_UPGRADE || holder == BY_PERK || holder == BY_REWARD) {
        (holder == BY_UPGRADE ? state->upgrades
         : holder == BY_PERK  ? state->perks
                              : state->hard_claims_done)[row] = true;
    }
    games_settle(game);
    const double figure = probe(game, target, subject);
    free(game);
    return figure;
}

static void check_effect(const Game *played, Holder holder, int row, const Effect *effect, const char *name) {
    char words[300];
    describe_effects(played, (EffectList){effect, 1}, words, sizeof words);
    Effect other = *effect;
    other.value = TARGETS[effect->target].unit == UNIT_SWITCH ? 0 : fabs(effect->value) * 2 + 1;
    char other_words[300];
    describe_effects(played, (EffectList){&other, 1}, other_words, sizeof other_words);
    assert_string_not_equal(words, other_words);
    other = *effect;
    other.target = effect->target == TARGET_OUTPUT ? TARGET_RARE_CHANCE : TARGET_OUTPUT;
    describe_effects(played, (EffectList){&other, 1}, other_words, sizeof other_words);
    assert_string_not_equal(words, other_words);

    Content *content = alloc_zeroed(1, sizeof *content);
    *content = *played->content;
    const bool multiplies = effect->operation == OPERATION_MULTIPLY && effect->scale.kind == METRIC_NONE;
    const bool raises = effect->value > (multiplies ? 1 : 0);
    FOR_EACH_IN_SET (subject, effect->target < TARGET_OUTPUT ? effect->subjects : 1) {
        *list_of(content, holder, row) = (EffectList){effect, 0};
        const double without = outcome(played, content, holder, row, effect->target, subject);
        *list_of(content, holder, row) = (EffectList){effect, 1};
        const double with = outcome(played, content, holder, row, effect->target, subject);
        const bool in_proportion = fabs(with - without * effect->value) <= 0.03 * with + 1e-9;
        if (!(raises ? with > without : with < without) ||
            (multiplies && probe_is_proportional(effect->target) && !in_proportion)) {
            fail_msg("%s says \"%s\", but %g became %g", name, words, without, with);
        }
    }
    free(content);
}

static void walk(const Game *played, ContentKind kind, Holder holder, int first) {
    Content *content = alloc_zeroed(1, sizeof *content);
    *content = *played->content;
    for (int row = first; row < content_count(content, kind); row++) {
        const EffectList effects = *list_of(content, holder, row);
        assert_true(effects.count > 0 || holder == BY_GLINT || holder == BY_CURIOS_PRICE);
        for (int i = 0; i < effects.count; i++) {
            check_effect(played, holder, row, &effects.rows[i], content_entry(content, kind, row)->name);
        }
    }
    free(content);
}

TEST(every_effect_does_what_it_says) {
    Game *played = games_played(4);
    walk(played, CONTENT_UPGRADE, BY_UPGRADE, 0);
    walk(played, CONTENT_PERK, BY_PERK, 0);
    walk(played, CONTENT_HARD_CLAIM, BY_RULE, 0);
    walk(played, CONTENT_HARD_CLAIM, BY_REWARD, 0);
    walk(played, CONTENT_STRATUM, BY_TWIST, 2);
    walk(played, CONTENT_GLINT, BY_GLINT, 0);
    walk(played, CONTENT_CHARTER, BY_CHARTER, 0);
    walk(played, CONTENT_CHARTER, BY_CHARTERS_PRICE, 0);
    walk(played, CONTENT_CURIO, BY_CURIO, 0);
    walk(played, CONTENT_CURIO, BY_CURIOS_PRICE, 0);
    free(played);
}

static void assert_written(ContentKind kind, int at_least) {
    const Content *content = games_content();
    assert_true(content_count(content, kind) >= at_least);
    for (int i = 0; i < content_count(content, kind); i++) {
        const Entry *entry = content_entry(content, kind, i);
        assert_true(strlen(entry->text) > 5);
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(entry->name, content_entry(content, kind, other)->name);
            assert_string_not_equal(entry->text, content_entry(content, kind, other)->text);
        }
    }
}

TEST(there_is_as_much_as_promised_and_each_has_its_own_words) {
    const Content *content = games_content();
    assert_written(CONTENT_RIG, 12);
    assert_written(CONTENT_STRATUM, 10);
    assert_written(CONTENT_UPGRADE, 100);
    assert_written(CONTENT_ACHIEVEMENT, 100);
    assert_written(CONTENT_PERK, 25);
    assert_written(CONTENT_HARD_CLAIM, 8);
    assert_written(CONTENT_CHARTER, 15);
    assert_written(CONTENT_CURIO, 40);
    assert_written(CONTENT_LETTER, 12);
    assert_int_equal(content->ore_count, 12);
    int others = 0;
    for (int i = 0; i < content->upgrade_count; i++) {
        const Target target = content->upgrades[i].effects.rows[0].target;
        others += target != TARGET_RIG_OUTPUT && target != TARGET_OUTPUT;
    }
    assert_true(others >= content->upgrade_count / 4);
    for (int i = 0; i < content->perk_count; i++) {
        assert_int_not_equal(content->perks[i].effects.rows[0].target, TARGET_OUTPUT);
    }
}

static int report_missing(ContentKind kind, const bool *reached, bool aloud) {
    int missing = 0;
    for (int i = 0; i < content_count(games_content(), kind); i++) {
        missing += !reached[i];
        if (!reached[i] && aloud) {
            print_error("never reached: %s\n", content_entry(games_content(), kind, i)->name);
        }
    }
    return missing;
}

typedef struct {
    bool upgrades[MAX_UPGRADES];
    bool perks[MAX_PERKS];       /* or its rival, which a sale lets it replace */
    bool charters[MAX_CHARTERS]; /* offered */
    bool top_grades[MAX_HARD_CLAIMS];
} Reached;

static void note_reached(const Game *game, Reached *reached) {
    const GameState *state = &game->state;
    for (int i = 0; i < game->content->upgrade_count; i++) {
        reached->upgrades[i] = state->upgrades_known[i] || state->upgrades[i];
    }
    for (int i = 0; i < game->content->perk_count; i++) {
        reached->perks[i] = state->perks[i] || perk_is_displaced(game, i);
    }
    for (int i = 0; i < state->build.charter_offer_count; i++) {
        reached->charters[state->build.charter_offers[i]] = true;
    }
    for (int i = 0; i < game->content->hard_claim_count; i++) {
        reached->top_grades[i] = hard_claim_grades_won(game, i) == HARD_GRADES;
    }
}

static int count_missing(const GameState *state, const Reached *reached, bool aloud) {
    return report_missing(CONTENT_UPGRADE, reached->upgrades, aloud) +
           report_missing(CONTENT_PERK, reached->perks, aloud) +
           report_missing(CONTENT_CHARTER, reached->charters, aloud) +
           report_missing(CONTENT_CURIO, state->build.cabinet, aloud) +
           report_missing(CONTENT_HARD_CLAIM, reached->top_grades, aloud) +
           report_missing(CONTENT_ACHIEVEMENT, state->achievements, aloud) +
           report_missing(CONTENT_FEATURE, state->features, aloud);
}

TEST(a_casual_player_reaches_all_of_it) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, 2);
    const GameState *saved = &simulation->game.state;
    Reached reached = {0};
    for (int hour = 1; hour <= 24 * 90 && count_missing(saved, &reached, false) > 0; hour++) {
        simulation_run_until(simulation, hour * 3600);
        note_reached(&simulation->game, &reached);
    }
    assert_int_equal(count_missing(saved, &reached, true), 0);
    free(simulation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_does_what_it_says),
        cmocka_unit_test(there_is_as_much_as_promised_and_each_has_its_own_words),
        cmocka_unit_test(a_casual_player_reaches_all_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
