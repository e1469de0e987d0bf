/* The dig in a game: what it pays, what it costs, and that it gives nothing for nothing. */
#include "dig/generate.h"
#include "game/engine/away.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/rates/veins.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "game/systems/dig_veins.h"
#include "io/content.h"
#include "io/save.h"
#include "sim/dig.h"
#include "sim/dig_reading.h"
#include "sim/dig_trial.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "support/saves.h"

#include <limits.h>
#include <stdlib.h>

#define ASSERT_MOVE(game, move, argument) assert_true(command_do(game, dig_command(move, argument)).allowed)
#define ASSERT_NO_MOVE(game, move, argument) \
    assert_false(command_do(game, dig_command(move, argument)).allowed)

static Game *digging_game(int depth) {
    Game *game = sandbox_keep(games_steady(200));
    game->state.features[FEATURE_DIG] = true;
    game->state.depth = depth;
    game->state.dig.section_depth = 0;
    games_settle(game);
    return game;
}

static void dig_out(Game *game, int block) {
    while (!game->state.dig.section.blocks[block].open) {
        ASSERT_MOVE(game, DIG_STRIKE, block);
    }
}

static void give_vein(Game *game, int grade, int blocks) {
    veins_record(game, (Vein){depth_vein_ore(game, game->state.depth, grade), blocks, NONE, false});
}

static int count_fill(const Game *game, DigFill fill) {
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        count += game->state.dig.section.blocks[block].fill == fill;
    }
    return count;
}

TEST(a_swing_is_a_click_at_chances_no_worse_than_the_mines) {
    Game *game = digging_game(5);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        double chances[MAX_ORES];
        dig_block_chances(game, block, chances);
        for (int ore = 0; ore < game->content->ore_count; ore++) {
            assert_between(chances[ore], game->rates.now.chances[ore], 1);
        }
    }
    Game *plain = sandbox_keep(games_copy(game));
    ASSERT_DONE(plain, .kind = COMMAND_SWING);
    ASSERT_MOVE(game, DIG_STRIKE, LESSON_BLOCK);
    assert_exactly(game->state.tallies[TALLY_CLICKS], plain->state.tallies[TALLY_CLICKS]);
    assert_memory_equal(&game->state.rng, &plain->state.rng, sizeof(Rng));
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        assert_true(game->last.swing[ore] >= plain->last.swing[ore]);
    }
}

TEST(a_vein_block_pays_a_lump_and_raises_what_is_paid_live_and_away) {
    Game *game = digging_game(2);
    const int ore = dig_vein_ore(game, 0);
    const double chance = game->rates.now.chances[ore];
    const double income = game->rates.steady.income;
    const double lump = dig_lump_size(game, ore);
    ASSERT_MOVE(game, DIG_STRIKE, LESSON_BLOCK);
    const double mined = game->state.ores[ore].mined;
    ASSERT_MOVE(game, DIG_STRIKE, LESSON_BLOCK);
    assert_exactly(game->state.ores[ore].mined - mined - game->last.swing[ore], lump);
    dig_out(game, LESSON_BLOCK + 1);
    assert_close(game->rates.now.chances[ore], chance * (1 + 2 * game->content->dig.vein_bonus), 1e-12);
    assert_close(game->rates.steady.income, income * veins_income_factor(game), 1e-12);
    assert_close(veins_income_factor(game), 1 + vein_income_share(game, game->state.dig.veins[0]), 1e-12);

    const double rate = game->rates.now.rock * game->rates.now.chances[ore];
    Game *away = sandbox_keep(games_copy(game));
    const double before = game->state.ores[ore].mined;
    away_advance(away, 600, NULL);
    games_run_live(game, 600);
    assert_near(away->state.ores[ore].mined - before, rate * 600, 1);
    assert_near(game->state.ores[ore].mined - before, rate * 600, 4 * sqrt(rate * 600));
}

TEST(the_best_veins_are_worked_unless_one_is_pinned_until_the_next_depth) {
    Game *game = digging_game(4);
    const DigState *dig = &game->state.dig;
    give_vein(game, 3, 4);
    for (int i = 0; i < 2 * MAX_VEINS; i++) {
        const double income = game->rates.steady.income;
        give_vein(game, i % 2, 1 + i % 7);
        assert_true(game->rates.steady.income >= income * (1 - 1e-12));
    }
    assert_int_equal(dig_vein_blocks(dig), 3 * 7 - 1 + (dig->veins[2].blocks == 7));
    const Vein worst = dig->veins[MAX_VEINS - 1];
    ASSERT_MOVE(game, DIG_PIN_VEIN, MAX_VEINS - 1);
    assert_true(dig->veins[0].pinned && dig->veins[0].blocks == worst.blocks);
    ASSERT_MOVE(game, DIG_PIN_VEIN, 5);
    ASSERT_MOVE(game, DIG_PIN_VEIN, 6);
    ASSERT_NO_MOVE(game, DIG_PIN_VEIN, 7);
    game->state.depth++;
    games_settle(game);
    assert_false(dig->veins[0].pinned);
    assert_int_equal(dig->vein_count, MAX_VEINS);
}

TEST(three_good_veins_and_the_surveyors_pay_what_was_meant_in_every_stratum) {
    for (int depth = 1; depth <= games_content()->worlds[EARTH].stratum_count; depth++) {
        Game *good = digging_game(depth);
        Game *surveyed = digging_game(depth);
        for (int i = 0; i < 3; i++) {
            give_vein(good, 0, 6 + i % 2);
            give_vein(surveyed, i, games_content()->dig.surveyor_blocks);
        }
        assert_between(veins_income_factor(good), 1.5, 2);
        assert_between((veins_income_factor(surveyed) - 1) / (veins_income_factor(good) - 1), 0.4, 0.65);
    }
}

TEST(the_surveyor_works_once_in_a_stratum_live_and_away_and_spends_nothing) {
    static const Effect HIRED = {.target = TARGET_SURVEYOR, .value = 1};
    Content *content = sandbox_keep(malloc(sizeof *content));
    *content = *games_content();
    content->perks[0].effects = (EffectList){&HIRED, 1};
    Game *game = digging_game(3);
    game->content = content;
    game->state.perks[0] = game->state.foreman_on[FOREMAN_SURVEYOR] = true;
    game->state.dig.props = 100;
    game_refresh(game);
    Game *away = sandbox_keep(games_copy(game));
    games_run_live(game, 30);
    away_advance(away, 30, NULL);
    assert_int_equal(game->state.dig.vein_count, 3);
    assert_int_equal(game->state.dig.props, 100);
    assert_exactly(away->rates.steady.income, game->rates.steady.income);
    assert_exactly(DIG_SYSTEM.next_change(game), INFINITY);
}

TEST(props_come_alike_however_the_time_is_split_and_stop_at_the_cap) {
    Game *whole = digging_game(1);
    whole->state.dig.props = 3;
    Game *split = sandbox_keep(games_copy(whole));
    away_advance(whole, 1000, NULL);
    for (int i = 0; i < 100; i++) {
        away_advance(split, 7, NULL);
        games_run_live(split, 3);
    }
    assert_int_equal(whole->state.dig.props, 43);
    assert_int_equal(split->state.dig.props, 43);
    assert_exactly(dig_seconds_to_props(split), 200);
    away_advance(whole, DAY, NULL);
    assert_int_equal(whole->state.dig.props, 100);
    dig_add_props(&whole->state.dig, 20);
    away_advance(whole, DAY, NULL);
    assert_int_equal(whole->state.dig.props, 120);
}

TEST(gas_takes_five_props_or_what_there_is) {
    for (int props = 1; props < 10; props++) {
        Game *game = digging_game(1);
        game->state.dig.section.blocks[LESSON_BLOCK].fill = FILL_GAS;
        game->state.dig.props = props;
        dig_out(game, LESSON_BLOCK);
        assert_int_equal(game->state.dig.props, int_max(0, props - 1 - GAS_PROPS));
    }
}

TEST(any_moves_keep_the_state_legal_and_a_restart_changes_nothing) {
    static const int ODD[] = {INT_MIN, NONE, SECTION_BLOCKS, INT_MAX};
    Rng rng = rng_seeded(4);
    Game *game = saves_load(SAMPLE_LATE);
    Game *reloaded = sandbox_keep(games_copy(game));
    ASSERT_DONE(game, .kind = COMMAND_SWING);
    for (int round = 0; round < sandbox_size(24, 300); round++) {
        game->state.depth = 1 + round % 12;
        game->state.dig.props = rng_below(&rng, 90);
        for (int world = EARTH + 1; world < game->content->world_count; world++) {
            game->state.travels.laws[world] = rng_below(&rng, 2) == 0;
        }
        games_settle(game);
        for (int i = 0; i < 1500; i++) {
            const int move = rng_below(&rng, 30) == 0 ? rng_below(&rng, DIG_MOVE_COUNT + 2) - 1 : DIG_STRIKE;
            const int argument = rng_below(&rng, 50) == 0
                                     ? ODD[i % COUNT_OF(ODD)]
                                     : rng_below(&rng, move > DIG_USE_TOOL ? 6 : SECTION_BLOCKS);
            command_try(game, COMMAND_DIG, move, argument);
            assert_true(game->state.dig.props >= 0);
        }
        Bytes text;
        Error error;
        assert_true(save_encode(game, NULL, &text, &error));
        assert_int_equal(
            save_decode(sandbox_keep(text.data), text.size, game->content, reloaded, NULL, &error),
            SAVE_GOOD);
        assert_memory_equal(&reloaded->state.dig.section.blocks, &game->state.dig.section.blocks,
                            sizeof game->state.dig.section.blocks);
        assert_memory_equal(&reloaded->state.dig.section.rules, &game->state.dig.section.rules,
                            sizeof game->state.dig.section.rules);
        assert_int_equal(reloaded->state.dig.section.breaks, game->state.dig.section.breaks);
        assert_int_equal(reloaded->state.dig.props, game->state.dig.props);
        assert_int_equal(dig_tool_uses_left(reloaded), dig_tool_uses_left(game));
        assert_exactly(reloaded->rates.steady.income, game->rates.steady.income);
    }
    assert_true(game->state.tallies[TALLY_VEINS] > 10);
}

TEST(a_new_section_costs_props_and_a_sale_for_no_renown_restocks_nothing) {
    Game *game = saves_load(SAMPLE_LATE);
    DigState *dig = &game->state.dig;
    ASSERT_DONE(game, .kind = COMMAND_SWING);
    dig_out(game, LESSON_BLOCK);
    dig->props = dig_section_price(game);
    ASSERT_MOVE(game, DIG_NEW_SECTION, 0);
    assert_true(dig->props == 0 && dig->vein_count == 1 && count_fill(game, FILL_CACHE) > 0);
    ASSERT_NO_MOVE(game, DIG_NEW_SECTION, 0);

    game->state.tallies[TALLY_EARNED] *= 1000;
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    assert_true(dig->vein_count == 0 && count_fill(game, FILL_CURIO) == 1);
    memset(game->state.hard_claims_done, 0, sizeof game->state.hard_claims_done);
    for (int i = 0; i < 6; i++) {
        ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
        assert_int_equal(
            count_fill(game, FILL_CACHE) + count_fill(game, FILL_GEODE) + count_fill(game, FILL_CURIO), 0);
        assert_true(dig->props == 0 && dig->section_depth == game->state.depth);
    }
}

TEST(digging_out_every_vein_makes_the_next_section_free_and_only_that) {
    Game *game = digging_game(2);
    DigState *dig = &game->state.dig;
    const int price = dig_section_price(game);
    dig->section.rules[DIG_RULE_WEIGHTLESS] = true;
    dig->props = MAX_PROPS;
    while (section_veins_left(&dig->section) > 0) {
        assert_int_equal(dig_section_price(game), price);
        dig_out(game, section_nearest(&dig->section, 0, FILL_VEIN));
    }
    dig->props = 0;
    ASSERT_MOVE(game, DIG_NEW_SECTION, 0);
    ASSERT_NO_MOVE(game, DIG_NEW_SECTION, 0);
}

TEST(where_sections_are_cheap_their_caches_hold_fewer_props) {
    for (int rust = 0; rust <= 1; rust++) {
        Game *game = digging_game(1);
        DigState *dig = &game->state.dig;
        game->state.travels.laws[games_row(CONTENT_WORLD, "rust")] = rust;
        game->state.features[FEATURE_CREW] = game->state.features[FEATURE_PARLOUR] = false;
        game_refresh(game);
        dig->section.blocks[LESSON_BLOCK].fill = FILL_CACHE;
        dig->props = 1;
        dig_out(game, LESSON_BLOCK);
        assert_int_equal(dig->props, rust ? dig_section_price(game) / 2 : CACHE_PROPS);
    }
}

TEST(a_save_of_format_1_meets_the_lesson_at_any_depth_and_loses_no_income) {
    Game *game = saves_load(SAMPLE_LATE);
    const double income = game->rates.steady.income;
    assert_false(game->state.features[FEATURE_DIG]);
    ASSERT_DONE(game, .kind = COMMAND_SWING);
    assert_true(game->state.features[FEATURE_DIG] && game->state.dig.lesson && game->state.depth > 1);
    assert_int_equal(game->state.dig.props, FIRST_PROPS);
    assert_true(game->rates.steady.income >= income);
    assert_true(dig_is_worth_doing(game));
}

static Content *content_with(const char *text, Error *error) {
    return content_load_with("dig.json", text, strlen(text), error);
}

TEST(own_content_gives_a_stratum_any_rules_and_faults_are_named) {
    Error error;
    Content *content =
        content_with("{\"strata\": {\"topsoil\": [\"lava\", \"water\"], \"slate\": []}}", &error);
    assert_int_equal(content->dig.stratum_rules[0], 1U << DIG_RULE_LAVA | 1U << DIG_RULE_WATER);
    assert_int_equal(content->dig.stratum_rules[1], 0);
    content_free(content);
    assert_null(content_with("{\"strata\": {\"cheese\": []}}", &error));
    assert_contains(error.message, "cheese");
    assert_null(content_with("{\"strata\": {\"slate\": [\"jam\"]}}", &error));
    assert_contains(error.message, "level_beds");
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        assert_true(strlen(games_content()->dig.rules[rule].text) > 20);
    }
}

TEST(care_finds_far_more_than_chance_does) {
    const DigTrial careful = dig_trial(games_content(), SKILL_CAREFUL, TRIAL_DEPTH, 60, 1);
    const DigTrial careless = dig_trial(games_content(), SKILL_CARELESS, TRIAL_DEPTH, 60, 1);
    assert_true(careful.vein_blocks / careful.props >= 2.5 * careless.vein_blocks / careless.props);
    assert_between(careful.props, 55 * 60, 60 * 60);
}

TEST(and_so_it_does_under_each_law) {
    for (int rule = DIG_RULE_SHADOWS; rule < DIG_RULE_COUNT; rule++) {
        const DigTrial careful = dig_trial_under(games_content(), SKILL_CAREFUL, set_of(rule), 60, 1);
        const DigTrial careless = dig_trial_under(games_content(), SKILL_CARELESS, set_of(rule), 60, 1);
        assert_true(careful.vein_blocks / careful.props >= 2.5 * careless.vein_blocks / careless.props);
    }
}

static double mean_factor_after(Skill skill, int seconds, int least_sections) {
    enum { SEEDS = 6 };
    double sum = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = digging_game(3);
        game->state.time_rng = rng_seeded(seed);
        game->state.dig.section_depth = 0;
        game->state.tallies[TALLY_VEINS] = 1;
        games_settle(game);
        DigBot bot = {.rng = rng_seeded(seed)};
        for (int second = 0; second < seconds; second++) {
            dig_bot_play(game, &bot, skill);
            away_advance(game, 1, NULL);
        }
        sum += veins_income_factor(game);
        assert_true(game->state.tallies[TALLY_SECTIONS] >= least_sections);
    }

    return sum / SEEDS;
}

TEST(left_to_itself_a_bot_spends_its_props_on_section_after_section) {
    const double careful = mean_factor_after(SKILL_CAREFUL, 3 * HOUR, 4);
    assert_between(careful, 1.5, 2);
    assert_true(careful > mean_factor_after(SKILL_CARELESS, 3 * HOUR, 2) + 0.1);
    assert_true(mean_factor_after(SKILL_CAREFUL, 20 * MINUTE, 1) >
                mean_factor_after(SKILL_CARELESS, 20 * MINUTE, 1) + 0.1);
    assert_exactly(mean_factor_after(SKILL_ADVISED, MINUTE, 0), 1);
}

TEST(the_bot_reads_alike_two_sections_that_look_alike) {
    static Reading readings[2];
    DigSection section;
    section_generate(&section, (SectionPlan){.seed = 3, .caches = true});
    dig_read(&section, 1, &readings[0]);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        DigBlock *it = &section.blocks[block];
        if (!it->shown && abs(block_column(block) - SHAFT_COLUMN) > 1) {
            it->fill = it->fill == FILL_NONE ? FILL_VEIN : FILL_NONE;
        }
    }
    dig_read(&section, 1, &readings[1]);
    assert_memory_equal(readings[0].worth, readings[1].worth, sizeof readings[0].worth);
    assert_memory_equal(&readings[0].routes, &readings[1].routes, sizeof(Routes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_swing_is_a_click_at_chances_no_worse_than_the_mines),
        SANDBOXED(a_vein_block_pays_a_lump_and_raises_what_is_paid_live_and_away),
        SANDBOXED(the_best_veins_are_worked_unless_one_is_pinned_until_the_next_depth),
        SANDBOXED(three_good_veins_and_the_surveyors_pay_what_was_meant_in_every_stratum),
        SANDBOXED(the_surveyor_works_once_in_a_stratum_live_and_away_and_spends_nothing),
        SANDBOXED(props_come_alike_however_the_time_is_split_and_stop_at_the_cap),
        SANDBOXED(gas_takes_five_props_or_what_there_is),
        SANDBOXED(any_moves_keep_the_state_legal_and_a_restart_changes_nothing),
        SANDBOXED(a_new_section_costs_props_and_a_sale_for_no_renown_restocks_nothing),
        SANDBOXED(digging_out_every_vein_makes_the_next_section_free_and_only_that),
        SANDBOXED(where_sections_are_cheap_their_caches_hold_fewer_props),
        SANDBOXED(a_save_of_format_1_meets_the_lesson_at_any_depth_and_loses_no_income),
        SANDBOXED(own_content_gives_a_stratum_any_rules_and_faults_are_named),
        SANDBOXED(care_finds_far_more_than_chance_does),
        SANDBOXED(and_so_it_does_under_each_law),
        SANDBOXED(left_to_itself_a_bot_spends_its_props_on_section_after_section),
        SANDBOXED(the_bot_reads_alike_two_sections_that_look_alike),
    };
    return cmocka_run_group_tests_name("dig", tests, NULL, NULL);
}
