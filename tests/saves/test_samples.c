/* Saves that released versions wrote must open for ever. Never write these samples again: where the state
 * gains a field, raise SAVE_FORMAT, give the field that `since`, and add samples of the new format. */
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/engine/seconds.h"
#include "io/migrate/retired.h"
#include "io/save.h"
#include "support/games.h"
#include "support/saves.h"

static const char *encoded(const Game *game) {
    Bytes text;
    Error error;
    assert_true(save_encode(game, NULL, &text, &error));
    return sandbox_keep(text.data);
}

/* What a migration drops or changes. Each step has a test of what it gives instead. */
static const char *const CONVERTED[] = {
    ".format",
    ".back_room.night.stops",
    ".back_room.night.raises",
    ".back_room.night.reels",
    ".back_room.night.offers",
    ".timetable",
    ".rigs",
    ".past_claims",
    ".hard_claim",
    ".hard_grade",
    ".hard_claim_won",
    ".hard_records",
    ".old_terms",
    ".build.pockets",
    ".build.curios_waiting",
    ".build.curio_offers",
    ".build.cabinet",
    ".money",
    ".timetable",
    ".dig",
    ".parlour.tokens",
    ".renown_spent",
    ".travels.deeds",
    ".travels.arrived_at",
    ".contracts",
    ".contracts_filled",
    ".contract_preference",
    ".foreman_on.contracts",
    ".tallies.contracts",
    ".travels.works",
    ".crew.crystals",
    ".crew.scrap",
    ".crew.items",
    ".crew.waiting",
    ".crew.forgings",
    ".crew.aim",
    ".crew.last_aim",
    ".crew.can_undo",
    ".crew.outfitting",
    ".crew.outfit_due",
    ".crew.searched_serial",
    ".crew.tidied_serial",
    ".crew.tidied_scrap",
    ".foreman_on.kit",
    ".tallies.mods_forged",
    ".tallies.mods_scrapped",
    ".tallies.mods_maxed",
    ".build.charter_offers",
    ".build.ranked",
    ".back_room.night.favours",
    ".back_room.won_with.marked_deck",
    ".back_room.won_with.backhander",
};

static bool is_retired(const char *id) {
    bool retired = false;
    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT && id != NULL; kind++) {
        retired |= retired_row_exists(kind, id);
    }
    return retired;
}

static void assert_within(json_t *old, json_t *now, const char *path) {
    if (text_index(CONVERTED, COUNT_OF(CONVERTED), path) != NONE) {
        return;
    }
    if (json_is_object(old)) {
        for (void *at = json_object_iter(old); at != NULL; at = json_object_iter_next(old, at)) {
            const char *key = json_object_iter_key(at);
            char inner[200];
            text_format(inner, sizeof inner, "%s.%s", path, key);
            if (json_object_get(now, key) != NULL || !is_retired(key)) {
                assert_within(json_object_iter_value(at), json_object_get(now, key), inner);
            }
        }
    } else if (json_is_array(old)) {
        for (size_t i = 0; i < json_array_size(old); i++) {
            assert_within(json_array_get(old, i), json_array_get(now, i), path);
        }
    } else if (!json_equal(old, now) && !is_retired(json_string_value(old))) {
        fail_msg("%s did not come back", path);
    }
}

static void assert_opens_whole(const char *sample) {
    json_t *old = json_loads(sandbox_read(sample), JSON_DECODE_INT_AS_REAL, NULL);
    json_t *now = json_loads(encoded(saves_load(sample)), JSON_DECODE_INT_AS_REAL, NULL);
    assert_true(json_object_size(old) > 20);
    /* Format 1 kept a stake for each token. */
    json_t *parlour = json_object_get(old, "parlour");
    if (json_object_get(parlour, "token_stakes") != NULL) {
        json_object_set_new(parlour, "tokens",
                            json_real((double)json_array_size(json_object_get(parlour, "token_stakes"))));
        json_object_del(parlour, "token_stakes");
    }
    /* Its default theme was dark, which becomes auto. */
    if (json_number_value(json_object_get(old, "format")) == 1) {
        json_object_set_new(json_object_get(old, "settings"), "theme", json_string("auto"));
    }
    /* Outfit no longer takes weights or pins. */
    json_t *members = json_object_get(json_object_get(old, "crew"), "members");
    for (void *at = json_object_iter(members); at != NULL; at = json_object_iter_next(members, at)) {
        json_object_del(json_object_iter_value(at), "wishes");
        json_object_del(json_object_iter_value(at), "pinned");
    }
    assert_within(old, now, "");
    json_decref(old);
    json_decref(now);

    sandbox_write(SAVE, sandbox_read(sample));
    sandbox_set_clock(json_figure(sandbox_read(sample), "saved_at") + HOUR);
    saves_visit(0);
    assert_near(saves_seconds(SAVE), saves_seconds(sample) + HOUR, PATIENCE_SECONDS);
    assert_false(sandbox_exists(SAVE ".damaged-1"));
}

TEST(a_new_game_of_format_1_opens_whole) {
    assert_opens_whole(SAMPLE_NEW);
}

TEST(a_late_game_of_format_1_opens_whole) {
    assert_opens_whole(SAMPLE_LATE);
    const GameState *late = &saves_load(SAMPLE_LATE)->state;
    assert_true(late->tallies[TALLY_CLAIMS] >= 5 && late->tallies[TALLY_RECRUITS] >= 10);
    assert_true(late->crew.item_count == BAG_CAPACITY);
}

TEST(a_game_of_format_1_past_the_ending_finds_the_door_open_and_is_paid_for_its_depth) {
    assert_opens_whole(SAMPLE_ENDED);
    Game *game = saves_load(SAMPLE_ENDED);
    game_pass_seconds(game, 1);
    assert_true(game->state.features[FEATURE_DOOR]);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = 1);
    assert_exactly(game->state.travels.deeds, 12 + round(3 * sqrt(19 - 11)));
    saves_write(SAVE, game);
    assert_run(PAYDIRT("status", "--json"), 0, "\"world\": \"moon\"");
}

TEST(games_of_format_2_open_whole) {
    assert_opens_whole(SAMPLE_2_NEW);
    assert_opens_whole(SAMPLE_LAST_WORLD);
    assert_exactly(saves_load(SAMPLE_LAST_WORLD)->state.tallies[TALLY_WORLDS_LEFT], 4);
}

TEST(games_of_format_3_open_whole) {
    assert_opens_whole(SAMPLE_3_NEW);
    assert_opens_whole(SAMPLE_SECOND_WORLD);
    const Game *game = saves_load(SAMPLE_SECOND_WORLD);
    assert_true(game->state.travels.world != EARTH && game->rates.haul > 1e6);
}

TEST(the_game_of_make_demo_has_every_screen_open) {
    assert_run(PAYDIRT("simulate", "--player", "casual", "--hours", DEMO_HOURS, "--seed", "1", "--write-save",
                       "demo/save.json"),
               0, "");
    const Game *demo = saves_load("demo/save.json");
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        assert_true(demo->state.features[feature]);
    }
}

static void play_on(Game *game, Rng *rng) {
    for (int i = 0; i < 200; i++) {
        game_tick(game);
        command_do(game,
                   (Command){(CommandKind)rng_below(rng, COMMAND_KIND_COUNT), rng_below(rng, 12), 1, NULL});
    }
    away_advance(game, rng_between(rng, 0, HOUR));
}

/* Whatever the save left out would make the two games part. */
TEST(a_game_that_is_saved_and_loaded_plays_on_exactly_as_one_that_is_not) {
    const char *const samples[] = {SAMPLE_NEW, SAMPLE_LATE, SAMPLE_2_NEW, SAMPLE_LAST_WORLD,
                                   SAMPLE_SECOND_WORLD};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Game *steady = saves_load(samples[i]);
        Game *reloaded = saves_load(samples[i]);
        for (uint64_t round = 0; round < 12; round++) {
            Rng rngs[] = {rng_seeded(round), rng_seeded(round)};
            play_on(steady, &rngs[0]);
            play_on(reloaded, &rngs[1]);
            const char *text = encoded(reloaded);
            assert_true(strcmp(text, encoded(steady)) == 0);
            Error error;
            assert_int_equal(save_decode(text, strlen(text), reloaded->content, reloaded, NULL, &error),
                             SAVE_GOOD);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_new_game_of_format_1_opens_whole),
        SANDBOXED(a_late_game_of_format_1_opens_whole),
        SANDBOXED(a_game_of_format_1_past_the_ending_finds_the_door_open_and_is_paid_for_its_depth),
        SANDBOXED(games_of_format_2_open_whole),
        SANDBOXED(games_of_format_3_open_whole),
        SANDBOXED(the_game_of_make_demo_has_every_screen_open),
        SANDBOXED(a_game_that_is_saved_and_loaded_plays_on_exactly_as_one_that_is_not),
    };
    return cmocka_run_group_tests_name("samples", tests, NULL, NULL);
}
