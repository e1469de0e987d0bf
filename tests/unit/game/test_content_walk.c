/* Every row of the content is reachable, and changes what its text says it changes. */
#include "base/alloc.h"
#include "game/model/depth.h"
#include "game/systems/dig.h"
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
    BY_REWARD,
    BY_TWIST,
    BY_GLINT,
    BY_RIGHT,
    BY_LAW,
    BY_SEASON, /* its row counts MAX_SEASONS to a world */
    BY_CHARTER,
    BY_CHARTERS_PRICE
} Holder;

static EffectList *list_of(Content *content, Holder holder, int row) {
    EffectList *const lists[] = {
        [BY_UPGRADE] = &content->upgrades[row].effects,
        [BY_PERK] = &content->perks[row % MAX_PERKS].effects,
        [BY_REWARD] = &content->hard_claims[row % MAX_HARD_CLAIMS].reward,
        [BY_TWIST] = &content->strata[row % MAX_STRATA].twist,
        [BY_GLINT] = &content->glints[row % MAX_GLINT_KINDS].effects,
        [BY_RIGHT] = &content->rights[row % MAX_RIGHTS].effects,
        [BY_LAW] = &content->worlds[row % MAX_WORLDS].law.effects,
        [BY_SEASON] = &content->worlds[row / MAX_SEASONS % MAX_WORLDS].law.seasons[row % MAX_SEASONS].effects,
        [BY_CHARTER] = &content->charters[row % MAX_CHARTERS].effects,
        [BY_CHARTERS_PRICE] = &content->charters[row % MAX_CHARTERS].drawbacks,
    };
    return lists[holder];
}

/* Or NONE, where it holds in all of them. */
static int home_of(const Content *content, Holder holder, int row) {
    return holder == BY_TWIST    ? content->strata[row].world
           : holder == BY_LAW    ? row
           : holder == BY_SEASON ? row / MAX_SEASONS
                                 : NONE;
}

static bool is_per_ore(Target target) {
    return target == TARGET_ORE_CHANCE || target == TARGET_ORE_PRICE;
}

static Place place_to_try(const Content *content, Holder holder, int row, Target target, int subject) {
    int world = int_max(EARTH, home_of(content, holder, row));
    while (is_per_ore(target) && !set_has(content->worlds[world].ores, subject)) {
        world++;
    }
    int depth = content->worlds[world].stratum_count;
    while (holder == BY_TWIST && content->worlds[world].strata[depth - 1] != row) {
        depth--;
    }
    return (Place){world, depth};
}

static void start_season(GameState *state, const Law *law, int season) {
    int64_t seconds = -law->seconds_gone;
    for (int earlier = 0; earlier < season; earlier++) {
        seconds += law->seasons[earlier].seconds;
    }
    state->clock += INT64_C(100) * 3600 * TICKS_PER_SECOND;
    state->travels.arrived_at = state->claim_started_at =
        state->clock - (seconds > 0 ? seconds : 0) * TICKS_PER_SECOND;
}

/* At the last stratum, with a crew and some of every rig, and nothing bought but the holder. */
static double outcome(const Game *played, const Content *content, Holder holder, int row,
                      const Effect *effect, int subject) {
    const Target target = effect->target;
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
    const Place place = place_to_try(content, holder, row, target, subject);
    state->travels.world = place.world;
    state->depth = place.depth;
    state->tallies[TALLY_WORLDS_LEFT] = 1;
    state->back_room.night.cleared = 1;
    state->dig.sites[0].best_lamps = state->dig.surveyed = 1;
    state->build.charter = holder == BY_CHARTER || holder == BY_CHARTERS_PRICE ? row : NONE;
    if (holder >= BY_RIGHT && holder <= BY_SEASON) {
        state->travels.rights[row % MAX_RIGHTS] = holder == BY_RIGHT;
        state->travels.laws[place.world] = holder >= BY_LAW;
        start_season(state, &content->worlds[place.world].law, holder == BY_SEASON ? row % MAX_SEASONS : 0);
    } else if (holder == BY_GLINT) {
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
    const Text words = describe_effects(played, (EffectList){effect, 1});
    Effect other = *effect;
    other.value = TARGETS[effect->target].unit == UNIT_SWITCH ? 0 : fabs(effect->value) * 2 + 1;
    assert_string_not_equal(words.text, describe_effects(played, (EffectList){&other, 1}).text);
    other = *effect;
    other.target = effect->target == TARGET_OUTPUT ? TARGET_RARE_CHANCE : TARGET_OUTPUT;
    assert_string_not_equal(words.text, describe_effects(played, (EffectList){&other, 1}).text);

    Content *content = alloc_zeroed(1, sizeof *content);
    *content = *played->content;
    const bool multiplies = effect->operation == OPERATION_MULTIPLY && effect->scale.kind == METRIC_NONE;
    const bool raises = effect->value > (multiplies ? 1 : 0);
    const int home = home_of(content, holder, row);
    BitSet subjects = effect->target < TARGET_OUTPUT ? effect->subjects : 1;
    subjects &= is_per_ore(effect->target) && home != NONE ? content->worlds[home].ores : subjects;
    assert_int_not_equal(subjects, 0);
    FOR_EACH_IN_SET (subject, subjects) {
        *list_of(content, holder, row) = (EffectList){effect, 0};
        const double without = outcome(played, content, holder, row, effect, subject);
        *list_of(content, holder, row) = (EffectList){effect, 1};
        const double with = outcome(played, content, holder, row, effect, subject);
        const bool in_proportion = fabs(with - without * effect->value) <= 0.03 * with + 1e-9;
        if (!(raises ? with > without : with < without) ||
            (multiplies && probe_is_proportional(effect->target) && !in_proportion)) {
            fail_msg("%s says \"%s\", but %g became %g", name, words.text, without, with);
        }
    }
    free(content);
}

static void walk(const Game *played, ContentKind kind, Holder holder) {
    const int rows_each = holder == BY_SEASON ? MAX_SEASONS : 1;
    Content *content = alloc_zeroed(1, sizeof *content);
    *content = *played->content;
    for (int row = 0; row < rows_each * content_count(content, kind); row++) {
        const EffectList effects = *list_of(content, holder, row);
        const bool may_be_empty =
            holder == BY_GLINT || (holder == BY_REWARD && content->hard_claims[row].prize != NONE) ||
            kind == CONTENT_WORLD || (holder == BY_TWIST && content->strata[row].twist_name[0] == '\0');
        assert_true(effects.count > 0 || may_be_empty);
        for (int i = 0; i < effects.count; i++) {
            check_effect(played, holder, row, &effects.rows[i],
                         content_entry(content, kind, row / rows_each)->name);
        }
    }
    free(content);
}

TEST(every_effect_does_what_it_says) {
    Game *played = games_played(4);
    walk(played, CONTENT_UPGRADE, BY_UPGRADE);
    walk(played, CONTENT_PERK, BY_PERK);
    walk(played, CONTENT_HARD_CLAIM, BY_REWARD);
    walk(played, CONTENT_STRATUM, BY_TWIST);
    walk(played, CONTENT_GLINT, BY_GLINT);
    walk(played, CONTENT_RIGHT, BY_RIGHT);
    walk(played, CONTENT_WORLD, BY_LAW);
    walk(played, CONTENT_WORLD, BY_SEASON);
    walk(played, CONTENT_CHARTER, BY_CHARTER);
    walk(played, CONTENT_CHARTER, BY_CHARTERS_PRICE);
    free(played);
}

static void assert_written(ContentKind kind, int at_least) {
    const Content *content = games_content();
    assert_true(content_count(content, kind) >= at_least);
    for (int i = 0; i < content_count(content, kind); i++) {
        const Entry *entry = content_entry(content, kind, i);
        assert_true(strlen(entry->text) >= 5);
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
    assert_written(CONTENT_CHARTER, 11);
    assert_written(CONTENT_PIECE, 40);
    assert_written(CONTENT_LETTER, 12);
    assert_written(CONTENT_WORLD, 5);
    assert_written(CONTENT_RIGHT, 16);
    assert_int_equal(set_size(content->worlds[EARTH].ores), 12);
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
    bool hard_claims[MAX_HARD_CLAIMS];
    bool achievements[MAX_ACHIEVEMENTS], features[FEATURE_COUNT];
} Reached;

static void merge(bool *reached, const bool *now, int count) {
    for (int i = 0; i < count; i++) {
        reached[i] |= now[i];
    }
}

static void note_reached(const Game *game, Reached *reached) {
    const GameState *state = &game->state;
    merge(reached->upgrades, state->upgrades_known, MAX_UPGRADES);
    merge(reached->upgrades, state->upgrades, MAX_UPGRADES);
    merge(reached->achievements, state->achievements, MAX_ACHIEVEMENTS);
    merge(reached->hard_claims, state->hard_claims_done, MAX_HARD_CLAIMS);
    merge(reached->features, state->features, FEATURE_COUNT);
    for (int i = 0; i < game->content->perk_count; i++) {
        reached->perks[i] |= state->perks[i] || perk_is_displaced(game, i);
    }
    for (int i = 0; i < state->build.charter_offer_count; i++) {
        reached->charters[state->build.charter_offers[i]] = true;
    }
}

static int count_missing(const Reached *reached, bool aloud) {
    return report_missing(CONTENT_UPGRADE, reached->upgrades, aloud) +
           report_missing(CONTENT_PERK, reached->perks, aloud) +
           report_missing(CONTENT_CHARTER, reached->charters, aloud) +
           report_missing(CONTENT_HARD_CLAIM, reached->hard_claims, aloud) +
           report_missing(CONTENT_ACHIEVEMENT, reached->achievements, aloud) +
           report_missing(CONTENT_FEATURE, reached->features, aloud);
}

/* It stays at the centre of a world until it has all that is found only there. */
static bool has_more_to_find(const Game *game, const Reached *reached) {
    return game->state.travels.world == EARTH &&
           (report_missing(CONTENT_UPGRADE, reached->upgrades, false) > 0 || dig_site_waiting(game) != NONE);
}

TEST(a_casual_player_reaches_all_of_it) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, 2);
    Reached reached = {0};
    for (int hour = 1; hour <= 24 * 90 && count_missing(&reached, false) > 0; hour++) {
        simulation_run_until(simulation, hour * 3600);
        note_reached(&simulation->game, &reached);
        simulation->bot.habits.stays = has_more_to_find(&simulation->game, &reached);
    }
    assert_int_equal(count_missing(&reached, true), 0);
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
