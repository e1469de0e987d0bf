#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "game/systems/crew/workshop.h"
#include "game/words/crew.h"
#include "support/crew.h"
#include "support/interface.h"

#include <stdlib.h>

static const struct {
    int width, height;
} SIZES[] = {{80, 24}, {100, 30}, {120, 40}, {200, 60}, {40, 10}, {60, 18}};

static void finish_work(Ui *ui) {
    while (ui_update(ui, ui->now) == PACE_WORK) {
    }
    ui_draw(ui);
}

static void press(Ui *ui, const char *keys) {
    for (; *keys != '\0'; keys++) {
        interface_key(ui, *keys);
        finish_work(ui);
    }
}

static Ui *open_with(CrewSetup setup, int width, int height) {
    Game *game = crew_game(setup);
    sandbox_at_end(free, game);
    return interface_open(game, width, height);
}

static void assert_nothing_cut(const Ui *ui) {
    if (ui->canvas.cut_texts > 0) {
        fail_msg("a text is cut in:\n%s", interface_text(ui));
    }
}

static void press_and_check(Ui *ui, const char *keys, int times) {
    for (int i = 0; i < times; i++) {
        for (const char *key = keys; *key != '\0'; key++) {
            press(ui, (char[]){*key, '\0'});
            assert_nothing_cut(ui);
        }
    }
}

static void tour_the_crew(Ui *ui) {
    press_and_check(ui, "5\n", 1);
    press_and_check(ui, "jjl", SHAPE_COUNT);
    press_and_check(ui, "\033olljlw", 1);
    press_and_check(ui, "l", roster_size(ui->game));
    press_and_check(ui, "\n\033", 1);
    interface_show(ui, PAGE_CREW);
    press_and_check(ui, "rr+j", MAX_RECRUITS);
}

static void tour_the_mods(Ui *ui) {
    interface_show(ui, PAGE_BAG);
    press_and_check(ui, "jjjjjr", 7);
    press_and_check(ui, "\njj\033fljhhhhjhhhhjh\nfc\n", 1);
    press_and_check(ui, "ej\n\033j", 6);
    press_and_check(ui, "t", 2);
    interface_show(ui, PAGE_WORKSHOP);
    press_and_check(ui, "aepcn", 9);
}

TEST(no_text_is_cut_at_any_size) {
    const CrewSetup setups[] = {{1, 2, 1, 3, false}, {2, 23, 99, BAG_CAPACITY, true}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int setup = 0; setup < COUNT_OF(setups); setup++) {
            Ui *ui = open_with(setups[setup], SIZES[size].width, SIZES[size].height);
            ui->game->state.crew.crystals = ui->game->state.crew.scrap = setup * 123456;
            ui->game->state.crew.waiting = setup * 12345;
            ui->game->state.tallies[TALLY_RANKS] = setup * 189;
            crew_outfit(ui->game, AIM_WISHES);
            tour_the_crew(ui);
            tour_the_mods(ui);
        }
    }
}

TEST(nor_on_the_ladder_or_in_a_fight) {
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Ui *ui = open_with((CrewSetup){2, 24, 60, 300, true}, SIZES[size].width, SIZES[size].height);
        crew_outfit(ui->game, AIM_MINE);
        press_and_check(ui, "5hb", 1);
        for (int rank = 9; rank <= LADDER_RANKS + 10; rank += 10) {
            ui->game->state.tallies[TALLY_RANKS] = int_min(rank, LADDER_RANKS);
            interface_key(ui, 'j');
            assert_nothing_cut(ui);
        }
        for (int rank = size == 0 ? 9 : 149; rank < (size == 0 ? LADDER_RANKS : 151);
             rank += size == 0 ? 10 : 1) {
            ui->game->state.tallies[TALLY_RANKS] = rank;
            ui->game->state.crew.ladder.rest = 0;
            interface_key(ui, K_ENTER);
            while (ui_update(ui, ui->now + 0.25) == PACE_ANIMATE) {
                ui_draw(ui);
                assert_nothing_cut(ui);
            }
            interface_key(ui, K_ESCAPE);
        }
    }
}

TEST(a_recruit_is_hired_for_what_the_row_says) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 80, 24);
    press(ui, "5jjjjjj\n");
    assert_false(roster_has(ui->game, 6));
    ui->game->state.crew.crystals = 1000;
    const Label gain = words_change(recruit_income_factor(ui->game, 6));
    interface_click(ui, "hire for");
    assert_true(roster_has(ui->game, 6));
    assert_shows(ui, sandbox_format("Ignatz joins, with a mod and some scrap: income %s.", gain.text));
    assert_shows(ui, "▸Ignatz");
    assert_hides(ui, "Tenacity");
    press(ui, "r");
    assert_shows(ui, "Tenacity");
}

TEST(outfit_previews_then_applies_then_undoes) {
    Ui *ui = open_with((CrewSetup){.recruits = 24, .level = 30, .mods = BAG_CAPACITY}, 80, 24);
    const double before = ui->game->rates.steady.income;
    interface_keys(ui, "5o\n");
    assert_shows(ui, "still working");
    finish_work(ui);
    assert_shows(ui, "144 moves");
    assert_shows(ui, "of the best possible");
    assert_exactly(ui->game->rates.steady.income, before);
    const char *preview = sandbox_format("%s", interface_text(ui));
    press(ui, "\n");
    assert_true(ui->game->rates.steady.income > 2 * before);
    assert_contains(preview, sandbox_format("→ %s/s", ui_money(ui, ui->game->rates.steady.income).text));
    press(ui, "u");
    assert_exactly(ui->game->rates.steady.income, before);
}

TEST(edited_weights_reach_the_preview) {
    Ui *ui = open_with((CrewSetup){.recruits = 1, .mods = 40}, 80, 24);
    press(ui, "5ow");
    interface_click(ui, "- ");
    press(ui, "---------\n");
    assert_int_equal(ui->game->state.crew.members[0].wishes.priority, 0);
    assert_shows(ui, "[By my weights]");
    assert_shows(ui, "Nothing to move");
    press(ui, "w+\n");
    assert_shows(ui, "6 moves");
}

TEST(a_new_mod_says_in_plain_words_what_it_would_do_and_does_it) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .mods = 1}, 200, 60);
    const double before = ui->game->rates.steady.income;
    press(ui, "55");
    const char *row = sandbox_format("%s", interface_text(ui));
    press(ui, "\n");
    assert_shows(ui, "Put on");
    press(ui, "\n");
    const Label gain = words_change(ui->game->rates.steady.income / before);
    assert_true(ui->game->rates.steady.income > before);
    assert_contains(row, sandbox_format("Would add %s income on", gain.text));
    assert_shows(ui, sandbox_format("Worth %s income on", gain.text));
}

TEST(the_bag_filters_and_scraps_only_on_yes) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .mods = BAG_CAPACITY}, 80, 24);
    const CrewState *crew = &ui->game->state.crew;
    const BagFilter squares = {.shapes = 1U << SHAPE_SQUARE};
    const int count = bag_scrapping(ui->game, &squares).count;
    press(ui, "55fjl");
    assert_shows(ui, sandbox_format("show %d", count));
    press(ui, "\npx");
    assert_shows(ui, "A locked mod cannot be scrapped.");
    press(ui, "pxx\nn");
    assert_int_equal(crew->item_count, BAG_CAPACITY);
    press(ui, "xy");
    assert_int_equal(crew->item_count, BAG_CAPACITY - 1);
    assert_shows(ui, sandbox_format("%d: square", count - 1));
}

TEST(levelling_stays_on_the_chosen_mod_while_the_order_changes) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 80, 24);
    CrewState *crew = &ui->game->state.crew;
    crew->crystals = crew->scrap = 1e6;
    press(ui, "55lnhjjjjjjjjjjjj+++++");
    int levels = 0;
    for (int mod = 0; mod < crew->item_count; mod++) {
        levels += crew->items[mod].level - 1;
    }
    assert_int_equal(crew->item_count, 10 * MODS_PER_CRATE);
    assert_int_equal(levels, MOD_MAX_LEVEL - 1);
    assert_exactly(ui->game->state.tallies[TALLY_MODS_MAXED], 1);
}

TEST(a_watched_fight_is_settled_first_and_gives_nothing_away) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 80}, 120, 40);
    press(ui, "5h");
    assert_shows(ui, "Chance to win over 99%");
    interface_key(ui, K_ENTER);
    const Rng rng = ui->game->state.rng;
    assert_int_equal(ladder_rank(ui->game), 1);
    double seconds = 0;
    for (; ui_update(ui, ui->now + 0.1) == PACE_ANIMATE; seconds += 0.1) {
        ui_draw(ui);
        assert_shows(ui, "◆ 0");
        assert_hides(ui, "is yours");
    }
    ui_draw(ui);
    assert_between(seconds, 5, 40);
    assert_shows(ui, "Rank 1 is yours!");
    assert_shows(ui, "is down!");
    assert_memory_equal(&rng, &ui->game->state.rng, sizeof rng);
}

TEST(a_fight_can_be_skipped_unwatched_or_still) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 80}, 80, 24);
    press(ui, "5h\n\n");
    assert_shows(ui, "Rank 1 is yours!");
    press(ui, "\nf");
    assert_true(ladder_rank(ui->game) > 2);
    ui->game->state.settings.less_motion = true;
    ui->game->state.tallies[TALLY_RANKS] = 150;
    ui->game->state.crew.ladder.rest = 0;
    press(ui, "\n");
    assert_shows(ui, "Beaten.");
    press(ui, "\n");
    assert_shows(ui, "Resting for 1m");
}

TEST(one_key_climbs_while_a_win_is_likely) {
    Ui *ui = open_with((CrewSetup){2, 10, 60, 100, false}, 80, 24);
    press(ui, "5hbf");
    assert_in_range(ladder_rank(ui->game), 11, 100);
    assert_shows(ui, sandbox_format("Won %d ranks", ladder_rank(ui->game)));
    assert_true(ui->game->state.crew.ladder.rest > 0 || ladder_rough_chance(ui->game) < LIKELY_CHANCE);
}

TEST(fighting_gear_is_pointed_out_until_it_comes_off) {
    Ui *ui = open_with((CrewSetup){2, 10, 30, 100, false}, 80, 24);
    press(ui, "5ho\n");
    assert_contains(interface_text(ui), "dressed to fight");
    interface_show(ui, PAGE_CREW);
    assert_contains(interface_text(ui), "dressed to fight");
    press(ui, "o\n");
    assert_null(strstr(interface_text(ui), "dressed to fight"));
}

TEST(a_new_mod_puts_a_dot_on_the_tab_until_it_is_seen) {
    Ui *ui = open_with((CrewSetup){2, 10, 30, 100, false}, 120, 40);
    interface_show(ui, PAGE_BAG);
    press(ui, "h");
    assert_hides(ui, "Bag•");
    ui->game->state.crew.crystals = 1e6;
    assert_true(ui_do(ui, (Command){.kind = COMMAND_OPEN_CRATES, .count = 1}));
    finish_work(ui);
    assert_contains(interface_text(ui), "Bag•");
    interface_show(ui, PAGE_BAG);
    press(ui, "h");
    assert_hides(ui, "Bag•");
}

TEST(one_key_tidies_on_every_page_and_says_what_it_did) {
    const PageId pages[] = {PAGE_CREW, PAGE_BAG, PAGE_WORKSHOP, PAGE_LADDER};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        Ui *ui = open_with((CrewSetup){.recruits = 5, .mods = 200}, 80, 24);
        const Shares before = ui->game->crew.total;
        interface_show(ui, pages[i]);
        press(ui, "t");
        assert_shows(ui, "Tidied (put on 30, levelled ");
        assert_shows(ui, sandbox_format("scrapped %d): income %s.", 200 - ui->game->state.crew.item_count,
                                        words_change(1 / shares_income_change(ui->game, before)).text));
    }
}

TEST(a_promotion_adds_what_its_button_says) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 50}, 80, 24);
    ui->game->state.crew.crystals = 1000;
    const double before = ui->game->rates.steady.income;
    press(ui, "5");
    const char *offer = sandbox_format("%s", interface_text(ui));
    interface_click(ui, "promote ◆");
    const Label gain = words_change(ui->game->rates.steady.income / before);
    assert_contains(offer, gain.text);
    assert_shows(ui, sandbox_format("Wen is now a senior driller: income %s.", gain.text));
}

TEST(a_reroll_gives_one_of_the_outcomes_shown) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .mods = 200}, 80, 24);
    press(ui, "55trrrrrej");
    for (int i = 0; i < 8; i++) {
        ui->game->state.crew.scrap = 1e6;
        const double before = ui->game->rates.steady.income;
        const char *offer = sandbox_format("%s", interface_text(ui));
        ui->now += 5;
        press(ui, "\n");
        assert_true(ui->game->state.crew.scrap < 1e6);
        const Label change = words_change(ui->game->rates.steady.income / before);
        assert_contains(offer, change.text);
        assert_shows(ui, sandbox_format("income %s.", change.text));
    }
}

TEST(a_trick_shows_before_the_fight_and_until_it_is_broken) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 40}, 80, 24);
    ui->game->state.tallies[TALLY_RANKS] = 19;
    press(ui, "5h");
    assert_shows(ui, "trick: The sales patter");
    assert_shows(ui, "Margo    taunts");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Yours lose 85% of their turns, until one of yours taunts.");
    bool broken = false;
    while (ui_update(ui, ui->now + 0.2) == PACE_ANIMATE) {
        ui_draw(ui);
        broken |= strstr(interface_text(ui), "The sales patter: broken!") != NULL;
    }
    assert_true(broken);
}

TEST(the_ladder_keeps_names_apart_and_names_the_next_champion) {
    Ui *ui = open_with((CrewSetup){.recruits = 8}, 80, 24);
    interface_show(ui, PAGE_LADDER);
    assert_shows(ui, "Next champion: Aunt Flo, at rank 10");
    for (int rank = 1; rank <= LADDER_RANKS; rank++) {
        const Team rivals = ladder_rivals(ui->game->content, rank);
        ui->game->state.tallies[TALLY_RANKS] = rank - 1;
        ui_draw(ui);
        for (int slot = 0; slot < TEAM_SIZE; slot++) {
            assert_shows(ui, sandbox_format(" %s ", rivals.fighters[slot].name));
        }
    }
}

TEST(outfit_says_why_stats_matter_to_a_mine) {
    Ui *ui = open_with((CrewSetup){.recruits = 8, .mods = 10}, 80, 24);
    press(ui, "5o");
    assert_shows(ui, "In the mine, speed is swings");
    assert_nothing_cut(ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_ladder_keeps_names_apart_and_names_the_next_champion),
        SANDBOXED(outfit_says_why_stats_matter_to_a_mine),
        SANDBOXED(one_key_climbs_while_a_win_is_likely),
        SANDBOXED(fighting_gear_is_pointed_out_until_it_comes_off),
        SANDBOXED(a_new_mod_puts_a_dot_on_the_tab_until_it_is_seen),
        SANDBOXED(no_text_is_cut_at_any_size),
        SANDBOXED(nor_on_the_ladder_or_in_a_fight),
        SANDBOXED(a_recruit_is_hired_for_what_the_row_says),
        SANDBOXED(outfit_previews_then_applies_then_undoes),
        SANDBOXED(edited_weights_reach_the_preview),
        SANDBOXED(a_new_mod_says_in_plain_words_what_it_would_do_and_does_it),
        SANDBOXED(the_bag_filters_and_scraps_only_on_yes),
        SANDBOXED(levelling_stays_on_the_chosen_mod_while_the_order_changes),
        SANDBOXED(a_watched_fight_is_settled_first_and_gives_nothing_away),
        SANDBOXED(a_fight_can_be_skipped_unwatched_or_still),
        SANDBOXED(one_key_tidies_on_every_page_and_says_what_it_did),
        SANDBOXED(a_promotion_adds_what_its_button_says),
        SANDBOXED(a_reroll_gives_one_of_the_outcomes_shown),
        SANDBOXED(a_trick_shows_before_the_fight_and_until_it_is_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
