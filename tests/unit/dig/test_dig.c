/* The dig in a game: what it pays, what it costs, and that it gives nothing for nothing. */
#include "game/engine/away.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/rates/veins.h"
#include "game/systems/dig_finds.h"
#include "io/content.h"
#include "sim/dig.h"
#include "support/digging.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "support/saves.h"

#include <limits.h>

static Game *digging_game(int depth) {
    Game *game = sandbox_keep(games_steady(200));
    game->state.features[FEATURE_DIG] = game->state.features[FEATURE_PARLOUR] = true;
    game->state.depth = depth;
    games_settle(game);
    ASSERT_DIG(game, DIG_GO_TO, depth);
    return game;
}

static double count(const Game *game, MetricKind kind) {
    return metric_value(game, (Metric){.kind = kind});
}

static void assert_same_section(const DigSection *a, const DigSection *b) {
    assert_memory_equal(&a->vein, &b->vein, sizeof a->vein);
    assert_memory_equal(&a->open, &b->open, sizeof a->open);
    assert_true(a->lamps == b->lamps && a->hinted == b->hinted && section_rules(a) == section_rules(b));
}

TEST(each_call_is_a_swing_and_each_cut_block_raises_its_ores_chance) {
    Game *game = digging_game(3);
    const DigSite *site = dig_site(&game->state.dig, 3);
    const double bare = game->rates.steady.chances[site->ores[0]];
    for (double clicks = 1; !site->paid_out; clicks++) {
        assert_close(game->rates.steady.chances[site->ores[0]], bare * (1 + 0.016 * site->blocks[0]), 1e-9);
        digging_call(game, true);
        assert_exactly(game->state.tallies[TALLY_CLICKS], clicks);
        assert_exactly(count(game, METRIC_VEIN_BLOCKS), blocks_count(section_cut(&site->section)));
    }
    assert_close(game->rates.steady.chances[site->ores[0]], bare * (1 + 0.016 * 1.75 * site->blocks[0]),
                 1e-9);
    assert_true(game->state.tallies[TALLY_VEINS] >= 5 && game->state.tallies[TALLY_SECTIONS] == 1);
}

TEST(lamps_decide_only_the_bonus) {
    double incomes[DIG_LAMPS + 2];
    for (int misses = 0; misses < COUNT_OF(incomes); misses++) {
        Game *game = digging_game(2);
        digging_sweep(game, misses);
        assert_exactly(count(game, METRIC_VEIN_BLOCKS), 31);
        assert_exactly(count(game, METRIC_SWEPT), misses < DIG_LAMPS);
        incomes[misses] = dig_veins_factor(game, ALL_SITES);
    }
    assert_true(incomes[0] > incomes[1] && incomes[2] > incomes[3] && incomes[4] > 1);
    assert_exactly(incomes[3], incomes[4]);
}

TEST(a_hint_is_a_sure_step_and_costs_one_lamp_but_none_in_the_lesson) {
    for (int depth = 1; depth <= 10; depth++) {
        Game *game = digging_game(depth);
        const DigSection *section = digging_section(game);
        for (int hints = 1; !section_is_swept(section); hints++) {
            ASSERT_DIG(game, DIG_HINT, NO_BLOCK);
            ASSERT_DIG(game, DIG_HINT, NO_BLOCK);
            assert_int_equal(section->lamps, depth == 1 ? DIG_LAMPS : int_max(0, DIG_LAMPS - hints));
            assert_int_equal(section->hinted, digging_next_step(game).block);
            digging_call(game, true);
        }
        assert_false(blocks_any(section->missed));
    }
}

TEST(a_hint_looks_round_the_aim_first) {
    int moved = 0;
    Game *start = digging_game(4);
    for (int aim = 0; aim < SECTION_BLOCKS; aim++) {
        Game *game = sandbox_keep(games_copy(start));
        ASSERT_DIG(game, DIG_HINT, aim);
        const int hinted = digging_section(game)->hinted;
        moved += hinted != digging_next_step(game).block;
        assert_true(hinted == digging_next_step(game).block || blocks_apart(hinted, aim) <= 2);
    }
    assert_true(moved > 0);
}

TEST(the_lesson_forgives_one_mistake) {
    Game *game = digging_game(1);
    digging_sweep(game, 2);
    assert_int_equal(digging_section(game)->lamps, DIG_LAMPS - 1);
}

TEST(a_restart_changes_nothing) {
    for (int depth = 1; depth <= 10; depth++) {
        Game *game = digging_game(depth);
        for (int calls = 0; !section_is_swept(digging_section(game)); calls++) {
            if (calls % 9 == 4) {
                ASSERT_DIG(game, DIG_HINT, NO_BLOCK);
                saves_write(SAVE, game);
                Game *loaded = saves_load(SAVE);
                assert_same_section(digging_section(loaded), digging_section(game));
                digging_call(loaded, true);
                digging_call(game, true);
                assert_same_section(digging_section(loaded), digging_section(game));
                assert_exactly(loaded->state.money, game->state.money);
                assert_exactly(loaded->rates.steady.income, game->rates.steady.income);
            } else {
                digging_call(game, calls != 1);
            }
        }
    }
}

TEST(no_retry_pays_twice_and_the_best_counts) {
    for (int depth = 1; depth <= 10; depth++) {
        Game *game = digging_game(depth);
        ASSERT_NO_DIG(game, DIG_RENEW, depth);
        digging_sweep(game, 2);
        const GameState first = game->state;
        const double income = game->rates.steady.income;
        for (int misses = DIG_LAMPS; misses >= 0; misses -= DIG_LAMPS) {
            assert_exactly(game->rates.steady.income, income);
            ASSERT_DIG(game, DIG_RENEW, depth);
            const int ore = first.dig.sites[depth - 1].ores[0];
            for (int calls = 0; !section_is_swept(digging_section(game)); calls++) {
                const double mined = game->state.ores[ore].mined;
                digging_call(game, calls >= misses);
                assert_exactly(game->state.ores[ore].mined, mined + game->last.swing[ore]);
            }
        }
        assert_true(game->rates.steady.income > income);
        assert_exactly(count(game, METRIC_VEIN_BLOCKS), 31);
        assert_exactly(count(game, METRIC_SWEPT), 1);
        assert_exactly(game->state.tallies[TALLY_VEINS], first.tallies[TALLY_VEINS]);
        assert_exactly(game->state.tallies[TALLY_SECTIONS], 1);
        assert_exactly(game->state.tallies[TALLY_GLINTS], first.tallies[TALLY_GLINTS]);
        assert_int_equal(game->state.parlour.token_count, first.parlour.token_count);
        ASSERT_NO_DIG(game, DIG_RENEW, depth);
    }
}

TEST(a_section_waits_through_foremen_sales_and_other_sections_and_ends_with_its_world) {
    Game *game = sandbox_keep(games_ripe());
    game->state.dig = (DigState){.in_hand = NONE};
    games_settle(game);
    ASSERT_DIG(game, DIG_GO_TO, 2);
    digging_call(game, true);
    const DigSection left = *digging_section(game);
    games_automate(game);
    away_advance(game, DAY);
    command_try(game, COMMAND_SELL_CLAIM, NONE, 0);
    assert_true(game->state.tallies[TALLY_CLAIMS] >= 1);
    assert_same_section(digging_section(game), &left);
    ASSERT_DIG(game, DIG_GO_TO, 1);
    ASSERT_DIG(game, DIG_GO_TO, 2);
    assert_same_section(digging_section(game), &left);
    digging_sweep(game, 0);
    games_dismiss_foremen(game);
    games_travel(game, games_row(CONTENT_WORLD, "moon"));
    assert_exactly(count(game, METRIC_SWEPT) + count(game, METRIC_VEIN_BLOCKS), 0);
    ASSERT_DIG(game, DIG_GO_TO, 1);
    assert_int_equal(section_rules(digging_section(game)), set_of(DIG_RULE_SHADOWS));
}

TEST(a_worlds_swept_sections_multiply_income_by_1_4_to_2_and_the_surveyor_gives_half_the_blocks) {
    for (int world = 0; world < games_content()->world_count; world++) {
        Game *game = digging_game(1);
        game->state.dig = (DigState){.in_hand = NONE};
        game->state.travels.world = world;
        game->state.depth = world_here(game)->stratum_count;
        games_settle(game);
        game->state.dig.surveyed = game->state.depth;
        assert_exactly(count(game, METRIC_VEIN_BLOCKS), 16 * game->state.depth);
        DigBot bot = {.rng = rng_seeded(1)};
        const int64_t start = game->state.clock;
        while (dig_bot_play(game, &bot, SKILL_CAREFUL)) {
            game->state.clock = bot.busy_until;
        }
        assert_exactly(count(game, METRIC_VEIN_BLOCKS), 31 * game->state.depth);
        assert_exactly(count(game, METRIC_SWEPT), game->state.depth);
        assert_between(dig_veins_factor(game, ALL_SITES), 1.4, 2);
        assert_between(game_seconds_since(game, start) / game->state.depth, 2 * MINUTE, 6 * MINUTE);
    }
}

TEST(the_surveyor_works_alike_live_and_away) {
    Game *live = digging_game(4);
    live->state.perks[games_row(CONTENT_PERK, "surveyor")] = live->state.foreman_on[FOREMAN_SURVEYOR] = true;
    games_settle(live);
    Game *away = sandbox_keep(games_copy(live));
    games_run_live(live, 2);
    away_advance(away, 2);
    assert_exactly(count(live, METRIC_VEIN_BLOCKS), 4 * 16);
    assert_exactly(away->rates.steady.income, live->rates.steady.income);
    assert_exactly(count(live, METRIC_SWEPT), 0);
}

TEST(a_further_section_costs_tokens_pays_what_it_says_and_raises_no_chance) {
    for (int misses = 0; misses <= DIG_LAMPS; misses += DIG_LAMPS) {
        Game *game = digging_game(4);
        game->state.parlour.token_count = 3;
        ASSERT_NO_DIG(game, DIG_GO_TO, FURTHER_SITE);
        ASSERT_NO_DIG(game, DIG_RENEW, FURTHER_SITE);
        game->state.parlour.token_count = 9;
        ASSERT_DIG(game, DIG_RENEW, FURTHER_SITE);
        ASSERT_NO_DIG(game, DIG_RENEW, FURTHER_SITE);
        assert_int_equal(game->state.parlour.token_count, 5);
        game->state.dig.further.section.geode = NO_BLOCK;
        double lumps = 0;
        for (int calls = 0; !section_is_swept(digging_section(game)); calls++) {
            lumps -= game->state.tallies[TALLY_EARNED];
            digging_call(game, calls >= misses);
            lumps += game->state.tallies[TALLY_EARNED];
            FOR_EACH_IN_SET (ore, game->rates.basis.ores) {
                lumps -= game->last.swing[ore] * game->rates.basis.ore_prices[ore];
            }
        }
        assert_close(lumps, dig_further_pay(game, DIG_LAMPS - misses), 0.01);
        assert_exactly(dig_veins_factor(game, ALL_SITES), 1);
        assert_int_equal(game->state.parlour.token_count, 6);
    }
}

TEST(moves_that_make_no_sense_are_refused) {
    Game *game = digging_game(2);
    const DigSection before = *digging_section(game);
    DigLayout layout;
    section_lay_out(&before, &layout);
    const int far = blocks_first(section_rock(&before) & ~section_in_reach(&before, &layout.grid));
    const int blocks[] = {INT_MIN, -1, SECTION_BLOCKS, INT_MAX, before.shaft, far};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        ASSERT_NO_DIG(game, DIG_CUT, blocks[i]);
        ASSERT_NO_DIG(game, DIG_CLEAR, blocks[i]);
    }
    ASSERT_NO_DIG(game, DIG_GO_TO, 3);
    ASSERT_NO_DIG(game, DIG_RENEW, -1);
    assert_same_section(digging_section(game), &before);
}

TEST(every_rule_is_met_in_some_stratum_or_law_and_a_stratums_goes_with_its_worlds) {
    Game *game = digging_game(1);
    BitSet met = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        game->state.travels.world = world;
        for (int law = 0; law < MAX_WORLDS; law++) {
            game->state.travels.laws[law] = law == world;
        }
        for (int depth = 1; depth <= world_here(game)->stratum_count; depth++) {
            const BitSet of_stratum = game->content->dig.stratum_rules[world_here(game)->strata[depth - 1]];
            assert_int_equal(dig_plan_at(game, depth).rules, of_stratum | world_here(game)->law.dig_rules);
            met |= dig_plan_at(game, depth).rules;
        }
    }
    assert_int_equal(met, set_of_first(DIG_RULE_COUNT));
}

TEST(own_content_sets_rules_and_grades_and_is_told_what_is_gone) {
    static const char OWN[] = "{\"strata\": {\"topsoil\": [\"water\", \"crystal\"]}, \"grades\": [4]}";
    static const char OLD[] =
        "{\"upgrades\": [{\"id\": \"pit_props\", \"effects\": [{\"target\": \"prop_cap\", \"add\": 5}]}]}";
    Error error;
    Content *content = games_content_with("dig.json", OWN, sizeof OWN - 1, &error);
    Game *game = digging_game(2);
    game->content = content;
    assert_int_equal(dig_plan_at(game, 1).rules, set_of(DIG_RULE_WATER) | set_of(DIG_RULE_CRYSTAL));
    assert_int_equal(dig_plan_at(game, 2).grade, 4);
    content_free(content);
    assert_null(games_content_with("upgrades.json", OLD, sizeof OLD - 1, &error));
    assert_contains(error.message, "changelog");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(each_call_is_a_swing_and_each_cut_block_raises_its_ores_chance),
        SANDBOXED(lamps_decide_only_the_bonus),
        SANDBOXED(a_hint_is_a_sure_step_and_costs_one_lamp_but_none_in_the_lesson),
        SANDBOXED(a_hint_looks_round_the_aim_first),
        SANDBOXED(the_lesson_forgives_one_mistake),
        SANDBOXED(a_restart_changes_nothing),
        SANDBOXED(no_retry_pays_twice_and_the_best_counts),
        SANDBOXED(a_section_waits_through_foremen_sales_and_other_sections_and_ends_with_its_world),
        SANDBOXED(a_worlds_swept_sections_multiply_income_by_1_4_to_2_and_the_surveyor_gives_half_the_blocks),
        SANDBOXED(the_surveyor_works_alike_live_and_away),
        SANDBOXED(a_further_section_costs_tokens_pays_what_it_says_and_raises_no_chance),
        SANDBOXED(moves_that_make_no_sense_are_refused),
        SANDBOXED(every_rule_is_met_in_some_stratum_or_law_and_a_stratums_goes_with_its_worlds),
        SANDBOXED(own_content_sets_rules_and_grades_and_is_told_what_is_gone),
    };
    return cmocka_run_group_tests_name("dig", tests, NULL, NULL);
}
