#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/letters.h"
#include "game/systems/perks.h"
#include "game/systems/story.h"
#include "game/systems/worlds.h"
#include "game/words/goal.h"
#include "io/content.h"
#include "io/save.h"
#include "support/check.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

static int world_named(const char *id) {
    return games_row(CONTENT_WORLD, id);
}

TEST(the_door_opens_at_the_centre_and_to_each_world_once) {
    Game *game = games_played(4);
    ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = 1);
    for (int world = game->content->world_count - 1; world > EARTH; world--) {
        games_sink_to(game, world_here(game)->stratum_count + 1);
        ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = EARTH);
        ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = game->state.travels.world);
        ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = world, .count = world == 1 ? 4 : 2);
        ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world);
        assert_int_equal(laws_in_force(game), set_of(world));
        assert_int_equal(story_unread_page(game), 1);
        ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = world - 1);
    }
    assert_int_equal(game->state.travels.finished_at, 0);
    games_sink_to(game, world_here(game)->stratum_count + 1);
    for (int page = 1; page <= world_here(game)->stratum_count + 1; page++) {
        assert_int_equal(story_unread_page(game), page);
        ASSERT_DONE(game, .kind = COMMAND_READ_PAGE);
    }
    away_advance(game, 86400);
    assert_int_equal(story_unread_page(game), LAST_ENDING);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = 2, .count = 2 | 8);
    assert_int_equal(laws_in_force(game), 2 | 4 | 8);
    games_sink_to(game, world_here(game)->stratum_count + 1);
    assert_true(game->state.travels.records[2].best_seconds[3] > 0);
    free(game);
}

TEST(leaving_takes_renown_perks_and_the_claim_and_keeps_the_rest) {
    Game *game = games_played(4);
    games_automate(game);
    games_sink_to(game, world_here(game)->stratum_count + 5);
    Game *before = games_copy(game);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = 1);
    const GameState *now = &game->state;
    assert_exactly(now->travels.deeds, 12 + 3 * 2);
    assert_exactly(now->tallies[TALLY_RENOWN] + renown_unspent(game) + claim_offer(game).renown, 0);
    assert_exactly(lifetime_renown(game), before->state.tallies[TALLY_RENOWN]);
    assert_exactly(lifetime_earnings(game), before->state.tallies[TALLY_EARNED]);
    assert_int_equal(now->depth, 1);
    assert_false(now->perks[games_row(CONTENT_PERK, "nest_egg")]);
    for (Foreman foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
        assert_true(foreman_is_hired(game, foreman));
    }
    assert_int_equal(roster_size(game), roster_size(before));
    assert_int_equal(now->crew.item_count, before->state.crew.item_count);
    assert_exactly(now->tallies[TALLY_RANKS], before->state.tallies[TALLY_RANKS]);
    assert_memory_equal(now->back_room.records, before->state.back_room.records,
                        sizeof now->back_room.records);
    for (int i = 0; i < game->content->achievement_count; i++) {
        assert_true(now->achievements[i] >= before->state.achievements[i]);
    }
    free(before);
    free(game);
}

TEST(no_foreman_ever_leaves_a_world) {
    Game *game = games_played(4);
    games_automate(game);
    games_sink_to(game, world_here(game)->stratum_count + 1);
    away_advance(game, 10 * SECONDS_PER_YEAR);
    assert_int_equal(game->state.travels.world, EARTH);
    assert_exactly(game->state.tallies[TALLY_WORLDS_LEFT], 0);
    free(game);
}

TEST(going_round_and_round_makes_no_deeds) {
    Game *game = games_abroad(1, 4);
    const double deeds = game->state.travels.deeds;
    for (int i = 0; i < 20; i++) {
        ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = i % game->content->world_count);
    }
    assert_exactly(game->state.travels.deeds, deeds);
    free(game);
}

/* The shaft's cost outruns any income long before this depth. */
TEST(there_are_never_enough_deeds_for_every_right_before_the_end) {
    enum { DEEPER_THAN_ANYBODY = 60 };
    Game *game = games_played(4);
    for (int world = 1; world < game->content->world_count; world++) {
        games_sink_to(game, world_here(game)->stratum_count + DEEPER_THAN_ANYBODY);
        ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world);
    }
    int prices = 0;
    for (int right = 0; right < game->content->right_count; right++) {
        prices += game->content->rights[right].price;
    }
    assert_between(game->state.travels.deeds, 48, prices - 1);
    free(game);
}

TEST(rights_outlast_a_world) {
    Game *game = games_abroad(world_named("moon"), 0);
    game->state.travels.deeds = 100;
    ASSERT_DONE(game, .kind = COMMAND_BUY_RIGHT, .subject = games_row(CONTENT_RIGHT, "fifth_vein"));
    ASSERT_REFUSED(game, .kind = COMMAND_BUY_RIGHT, .subject = games_row(CONTENT_RIGHT, "fifth_vein"));
    games_travel(game, world_named("rust"));
    assert_true(game_rule(game, TARGET_VEIN_STRENGTH) >= 1.4);
    free(game);
}

TEST(settlers_come_daily_for_a_time_and_stay_until_the_door) {
    enum { DAY = 86400 };
    Game *game = games_steady(10);
    const double income = game->rates.steady.income;
    const double factor = game->content->tuning.settlers_factor;
    AwayReport report;
    away_advance(game, 2 * DAY - 1);
    assert_close(game->rates.steady.income, income, 1e-12);
    games_report_away(game, 1 + DAY + 100, &report);
    assert_close(report.activity.earned, income * (1 + DAY * factor + 100 * factor * factor), 1e-3);
    away_advance(game, SECONDS_PER_YEAR);
    assert_close(game->rates.steady.income, income * pow(factor, 8), 1e-12);
    games_travel(game, 1);
    assert_near(game->rates.factors.settlers, 1, 0);
    free(game);
}

TEST(own_seasons_go_round_or_start_again_with_a_sale) {
    const int moon = world_named("moon");
    const int rust = world_named("rust");
    Game *game = games_abroad(moon, set_of(rust));
    game->content = games_content_with_seasons();
    games_settle(game);
    games_dismiss_foremen(game);
    for (int turn = 0; turn < 8; turn++) {
        const SeasonNow before = law_season(game, moon);
        away_advance(game, before.seconds_left - 1);
        assert_int_equal(game->rates.seasons[moon], before.season);
        away_advance(game, 1);
        assert_int_equal(game->rates.seasons[moon], 1 - before.season);
    }
    assert_true(isinf(law_season(game, rust).seconds_left));
    game->state.tallies[TALLY_EARNED] *= 100;
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    assert_int_equal(game->rates.seasons[rust], 0);
    free(game);
}

TEST(sinking_the_shaft_raises_a_plain_mines_income_in_every_world) {
    for (int world = 1; world < games_content()->world_count; world++) {
        Game *game = games_abroad(world, 0);
        games_dismiss_foremen(game);
        game->state.dig = (DigState){.in_hand = NONE};
        for (int depth = 1; depth <= world_here(game)->stratum_count; depth++) {
            games_sink_to(game, depth);
            assert_true(games_income_below(game) > game->rates.steady.income);
        }
        free(game);
    }
}

TEST(letters_come_in_order_once_each_and_wait_for_a_sale_by_hand) {
    Game *game = games_abroad(world_named("whale"), 0);
    const double sold = game->state.tallies[TALLY_CLAIMS];
    game->state.tallies[TALLY_EARNED] = 1e40;
    away_advance(game, CLAIM_FOREMAN_SHIFT_SECONDS + 2);
    assert_true(game->state.tallies[TALLY_CLAIMS] > sold);
    assert_null(letter_of_sale(game));
    game->state.tallies[TALLY_BEST_DEPTH] = world_here(game)->stratum_count;
    game->state.travels.at_centre = false;
    for (int letter = 0; letter <= game->content->letter_count; letter++) {
        const bool is_past_last = letter == game->content->letter_count;
        if (is_past_last || game->content->letters[letter].world == game->state.travels.world) {
            game->state.tallies[TALLY_EARNED] *= 2;
            ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
            assert_ptr_equal(letter_of_sale(game),
                             is_past_last ? NULL : &game->content->letters[letter].entry);
        }
    }
    free(game);
}

TEST(the_post_keeps_step_with_the_depth_and_letters_do_not_pile_up) {
    Game *game = games_played(4);
    games_dismiss_foremen(game);
    games_travel(game, world_named("moon"));
    assert_null(letter_in_post(game));
    away_advance(game, 5 * 86400);
    assert_string_equal(letter_in_post(game)->id, "on_the_quiet");
    ASSERT_DONE(game, .kind = COMMAND_READ_LETTER);
    away_advance(game, 16 * 3600);
    assert_null(letter_in_post(game));
    games_sink_to(game, 2);
    assert_string_equal(letter_in_post(game)->id, "on_keeping_hours");
    ASSERT_DONE(game, .kind = COMMAND_READ_LETTER);
    ASSERT_REFUSED(game, .kind = COMMAND_READ_LETTER);
    away_advance(game, 2 * 3600);
    assert_null(letter_in_post(game));
    games_sink_to(game, 3);
    assert_string_equal(letter_in_post(game)->id, "on_shadows");
    free(game);
}

TEST(a_world_can_be_added_as_content) {
    Error error;
    sandbox_write("own/worlds.json",
                  "{\"worlds\": [{\"id\": \"pond\", \"name\": \"The Pond\", \"law\": {\"name\": \"Wet\", "
                  "\"dig\": [\"water\"], \"effects\": [{\"target\": \"ore_price\", \"times\": 3}]}}]}");
    assert_null(content_load("own", &error));
    assert_contains(error.message, "'pond' needs a stratum");
    sandbox_write(
        "own/strata.json",
        "{\"strata\": [{\"id\": \"mud\", \"name\": \"Mud\", \"world\": \"pond\", \"metres\": 0, "
        "\"chances\": {\"iron\": 1, \"pearl\": 0.01}, \"shaft_ore\": \"pearl\", \"shaft_cost\": 10}]}");
    Content *own = content_load("own", &error);
    assert_non_null(own);
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, own, 1);
    games_travel(game, own->world_count - 1);
    assert_string_equal(depth_name(game, 1).text, "Mud");
    assert_exactly(game->rates.basis.ore_prices[0], 3);
    assert_ptr_equal(game->rates.kit.catalogue, &own->catalogue);
    game->state.ores[game->rates.shaft_ore].stock = 10;
    game->state.features[FEATURE_SHAFT] = true;
    ASSERT_DONE(game, .kind = COMMAND_SINK_SHAFT);
    assert_true(game->state.travels.at_centre);
    free(game);
    content_free(own);
}

/* Fills the content with worlds of one stratum each: pond_1, pond_2 and so on. */
static Content *content_with_ponds(void) {
    char worlds[1000] = "{\"worlds\": [";
    char strata[1000] = "{\"strata\": [";
    const int ponds = MAX_WORLDS - games_content()->world_count;
    for (int pond = 1; pond <= ponds; pond++) {
        const char *end = pond < ponds ? "," : "]}";
        text_append(worlds, sizeof worlds,
                    "{\"id\": \"pond_%d\", \"name\": \"Pond\", \"law\": {\"name\": \"Wet\", "
                    "\"effects\": [{\"target\": \"ore_price\", \"times\": 3}]}}%s",
                    pond, end);
        text_append(strata, sizeof strata,
                    "{\"id\": \"mud_%d\", \"name\": \"Mud\", \"world\": \"pond_%d\", \"metres\": 0, "
                    "\"chances\": {\"iron\": 1}, \"shaft_ore\": \"iron\", \"shaft_cost\": 10}%s",
                    pond, pond, end);
    }
    sandbox_write("own/worlds.json", worlds);
    sandbox_write("own/strata.json", strata);
    Content *content = content_load("own", &(Error){""});
    assert_non_null(content);
    return content;
}

/* A new game that has gone through every world up to `last`, and stands at that one's centre. */
static Game *game_at_centre_of(const Content *content, int last) {
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, content, 1);
    for (int world = 1; world <= last; world++) {
        games_travel(game, world);
    }
    games_sink_to(game, world_here(game)->stratum_count + 1);
    return game;
}

static void reload_with(Game *game, const Content *content) {
    Error error;
    Bytes text;
    assert_true(save_encode(game, NULL, &text, &error));
    assert_int_equal(save_decode(text.data, text.size, content, game, NULL, &error), SAVE_GOOD);
    bytes_free(&text);
}

TEST(the_most_worlds_can_be_finished_and_the_smallest_dug_to_the_limit) {
    Content *own = content_with_ponds();
    const int last = MAX_WORLDS - 1;
    Game *game = game_at_centre_of(own, last);
    assert_true(game->state.travels.finished_at != 0);
    const int laws = (int)(set_of_first(MAX_LAWS - 1) << (last - MAX_LAWS + 1));
    ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = last, .count = laws | 2);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = last, .count = laws);
    games_sink_to(game, DEPTH_LIMIT);
    away_advance(game, 86400);
    reload_with(game, own);
    assert_string_equal(depth_name(game, 3).text, "Mud, lap 2");
    assert_true(game->state.travels.records[last].best_seconds[MAX_LAWS] > 0);
    Place pages[MAX_STORY_PAGES];
    assert_int_equal(story_pages(game, pages), own->stratum_count + MAX_WORLDS + 1);
    free(game);
    content_free(own);
}

TEST(a_lost_world_gives_way_to_the_earth_and_takes_its_law_along) {
    Content *own = content_with_ponds();
    Game *game = game_at_centre_of(own, games_content()->world_count);
    reload_with(game, games_content());
    assert_int_equal(game->state.travels.world, EARTH);
    assert_int_equal(laws_in_force(game), 0);
    away_advance(game, 86400);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = 1);
    free(game);
    content_free(own);
}

TEST(losing_the_worlds_that_were_left_to_see_brings_the_last_ending) {
    Content *own = content_with_ponds();
    Game *game = game_at_centre_of(own, games_content()->world_count - 1);
    assert_int_equal(game->state.travels.finished_at, 0);
    reload_with(game, games_content());
    assert_true(game->state.travels.finished_at != 0);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = EARTH);
    free(game);
    content_free(own);
}

TEST(a_world_that_gains_a_stratum_has_its_centre_below_that) {
    static const char DEEPER[] =
        "{\"strata\": [{\"id\": \"mud\", \"name\": \"Mud\", \"world\": \"moon\", \"metres\": 0, "
        "\"chances\": {\"iron\": 1}, \"shaft_ore\": \"iron\", \"shaft_cost\": 10}]}";
    Content *own = games_content_with("strata.json", DEEPER, sizeof DEEPER - 1, &(Error){""});
    Game *game = game_at_centre_of(games_content(), world_named("moon"));
    reload_with(game, own);
    assert_false(goal_is_the_door(game));
    ASSERT_REFUSED(game, .kind = COMMAND_LEAVE_WORLD, .subject = world_named("rust"));
    const double deeds = game->state.travels.deeds;
    games_travel(game, world_named("rust"));
    assert_true(game->state.travels.deeds > deeds);
    free(game);
    content_free(own);
}

TEST(there_is_no_progress_toward_a_depth_of_another_world) {
    Game *game = games_new(1);
    for (int depth = 1; depth <= 3; depth++) {
        assert_exactly(condition_progress(game, &(Condition){{METRIC_DEPTH_IN, 1}, depth}), 0);
    }
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_door_opens_at_the_centre_and_to_each_world_once),
        cmocka_unit_test(leaving_takes_renown_perks_and_the_claim_and_keeps_the_rest),
        cmocka_unit_test(no_foreman_ever_leaves_a_world),
        cmocka_unit_test(going_round_and_round_makes_no_deeds),
        cmocka_unit_test(there_are_never_enough_deeds_for_every_right_before_the_end),
        cmocka_unit_test(rights_outlast_a_world),
        cmocka_unit_test(settlers_come_daily_for_a_time_and_stay_until_the_door),
        cmocka_unit_test(own_seasons_go_round_or_start_again_with_a_sale),
        cmocka_unit_test(sinking_the_shaft_raises_a_plain_mines_income_in_every_world),
        cmocka_unit_test(letters_come_in_order_once_each_and_wait_for_a_sale_by_hand),
        cmocka_unit_test(the_post_keeps_step_with_the_depth_and_letters_do_not_pile_up),
        SANDBOXED(a_world_can_be_added_as_content),
        SANDBOXED(the_most_worlds_can_be_finished_and_the_smallest_dug_to_the_limit),
        SANDBOXED(a_lost_world_gives_way_to_the_earth_and_takes_its_law_along),
        SANDBOXED(losing_the_worlds_that_were_left_to_see_brings_the_last_ending),
        cmocka_unit_test(a_world_that_gains_a_stratum_has_its_centre_below_that),
        cmocka_unit_test(there_is_no_progress_toward_a_depth_of_another_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
