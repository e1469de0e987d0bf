#include "galleries/sentences.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/gifts.h"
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

TEST(no_text_is_cut_on_the_ladder_or_in_a_fight) {
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Ui *ui = open_with((CrewSetup){2, 24, 60, 130, true, 4}, SIZES[size].width, SIZES[size].height);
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

TEST(a_watched_fight_is_settled_first_and_gives_nothing_away) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 80}, 120, 40);
    press(ui, "5h");
    assert_shows(ui, "Chance to win over 99%");
    interface_key(ui, K_ENTER);
    const Rng rng = ui->game->state.rng;
    assert_int_equal(ladder_rank(ui->game), 1);
    double seconds = 0;
    bool felled = false;
    for (; ui_update(ui, ui->now + 0.1) == PACE_ANIMATE; seconds += 0.1) {
        ui_draw(ui);
        assert_shows(ui, "◆ 0");
        assert_hides(ui, "is yours");
        felled |= strstr(interface_text(ui), "is down!") != NULL;
    }
    ui_draw(ui);
    assert_between(seconds, 5, 40);
    assert_shows(ui, "Rank 1 is yours!");
    assert_true(felled);
    assert_memory_equal(&rng, &ui->game->state.rng, sizeof rng);
}

TEST(a_fight_can_be_skipped_unwatched_or_still) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 80, .worlds = 4}, 80, 24);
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

TEST(a_find_and_the_bag_say_what_each_set_gives) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 200, 60);
    for (int find = 0; find < 20; find++) {
        gift_mod(ui->game);
        interface_key(ui, '1');
        const ModSet set = ui->game->state.crew.items[find].set;
        assert_contains(feed_line(&ui->feed, 0)->text, ui->game->content->catalogue.words[set].name);
        interface_show(ui, PAGE_BAG);
        assert_shows(ui, sandbox_format("%s, if", words_set(ui->game->content, set).text));
    }
}

TEST(a_recruits_six_mods_and_what_they_add_are_one_click_away) {
    Ui *ui = open_with((CrewSetup){.recruits = 8, .level = 50, .mods = 100}, 80, 24);
    const Profile worn = ui->game->crew.of[2];
    const double bare = profile_with_loadout(ui->game, 2, &LOADOUT_EMPTY).strength;
    press(ui, "5jj");
    assert_shows(ui, sandbox_format("■ ► ◆ ▲ ● ✚   %+.2f", worn.strength - bare));
    interface_click(ui, "[m mods]");
    assert_shows(ui, sandbox_format("%.2f → %.2f", bare, worn.strength));
    const char *rest = strstr(interface_text(ui), "▸");
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++, rest = strchr(rest, '\n') + 1) {
        const char *row = sandbox_format("%.*s", (int)strcspn(rest, "\n"), rest);
        assert_contains(row, SET_NAMES[ui->game->state.crew.items[worn.loadout.mods[shape]].set]);
        assert_contains(row, ui->game->content->crew.recruits[2].short_name);
    }
}

TEST(a_hired_recruit_is_put_on_the_board_as_the_page_says) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 80, 24);
    ui->game->state.crew.crystals = 1000;
    press(ui, "5jjjjj");
    assert_shows(ui, "Hire them, and you can place");
    press(ui, "\n");
    assert_shows(ui, "Press e to place them");
    assert_shows(ui, "not placed");
    press(ui, "e\n");
    assert_true(set_has(crew_on_board(ui->game), 5));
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
    Ui *ui = open_with((CrewSetup){.recruits = 8, .worlds = 4}, 80, 24);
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

TEST(no_text_about_a_recruit_a_set_or_a_mod_is_cut_at_any_size) {
    const CrewSetup setups[] = {{1, 2, 1, 3, false, 0}, {2, 23, 99, BAG_CAPACITY, true, 4}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        for (int setup = 0; setup < COUNT_OF(setups); setup++) {
            Ui *ui = open_with(setups[setup], SIZES[size].width, SIZES[size].height);
            ui->game->state.crew.crystals = setup * 123456;
            press_and_check(ui, "5", 1);
            press_and_check(ui, "\nj\n", NO_SET);
            press_and_check(ui, "+j", MAX_RECRUITS);
            interface_show(ui, PAGE_BAG);
            press_and_check(ui, "j", 60);
        }
    }
}

TEST(a_recruit_shows_their_sentence_before_they_are_hired) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 200, 60);
    press(ui, "5jjjjjj\n");
    assert_false(roster_has(ui->game, 6));
    assert_hides(ui, "Odalys");
    assert_shows(
        ui, sandbox_format("%.24s",
                           piece_sentence(&ui->game->rates.kit, recruit_piece(ui->game->content, 6)).text));
    ui->game->state.crew.crystals = 1000;
    interface_click(ui, "hire for");
    assert_true(roster_has(ui->game, 6));
    assert_shows(ui, "Ignatz joins");
}

TEST(a_set_is_picked_by_mouse_and_says_what_it_did_to_the_haul) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .mods = 100}, 80, 24);
    crew_fill_board(ui->game);
    const double haul = ui->game->rates.haul;
    interface_show(ui, PAGE_CREW);
    interface_click(ui, "pick a set");
    interface_click(ui, "Speed");
    interface_click(ui, "Speed");
    assert_int_equal(ui->game->crew.of[0].set, SET_SPEED);
    assert_shows(
        ui, sandbox_format("Haul %s → %s.", load_label(haul).text, load_label(ui->game->rates.haul).text));
    assert_shows(ui, "Speed set: ");
}

TEST(a_set_that_is_short_says_what_it_waits_for) {
    Ui *ui = open_with((CrewSetup){.recruits = 5}, 80, 24);
    press(ui, "5\n\n");
    assert_shows(ui, "The next finds will be Health mods.");
    assert_shows(ui, "looking for 2");
}

TEST(a_promotion_gives_the_strength_that_its_button_says) {
    Ui *ui = open_with((CrewSetup){.recruits = 5, .level = 50, .mods = 30}, 80, 24);
    ui->game->state.crew.crystals = 1000;
    press(ui, "5");
    const char *offer = sandbox_format("%s", interface_text(ui));
    interface_click(ui, "promote ◆");
    assert_contains(offer, sandbox_format("→ %.2f", ui->game->crew.of[0].strength));
    assert_shows(ui, "Wen is now a senior driller.");
}

TEST(one_key_climbs_up_to_a_champion_and_the_same_key_then_watches) {
    Ui *ui = open_with((CrewSetup){.recruits = 10, .level = 60, .mods = 60}, 80, 24);
    press(ui, "5hbf");
    assert_shows(ui, "Won 9 ranks");
    assert_int_equal(ui->dialog_count, 0);
    interface_key(ui, 'f');
    assert_int_equal(ui->dialog_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(no_text_is_cut_on_the_ladder_or_in_a_fight),
        SANDBOXED(a_watched_fight_is_settled_first_and_gives_nothing_away),
        SANDBOXED(a_fight_can_be_skipped_unwatched_or_still),
        SANDBOXED(a_find_and_the_bag_say_what_each_set_gives),
        SANDBOXED(a_recruits_six_mods_and_what_they_add_are_one_click_away),
        SANDBOXED(a_hired_recruit_is_put_on_the_board_as_the_page_says),
        SANDBOXED(a_trick_shows_before_the_fight_and_until_it_is_broken),
        SANDBOXED(the_ladder_keeps_names_apart_and_names_the_next_champion),
        SANDBOXED(no_text_about_a_recruit_a_set_or_a_mod_is_cut_at_any_size),
        SANDBOXED(a_recruit_shows_their_sentence_before_they_are_hired),
        SANDBOXED(a_set_is_picked_by_mouse_and_says_what_it_did_to_the_haul),
        SANDBOXED(a_set_that_is_short_says_what_it_waits_for),
        SANDBOXED(a_promotion_gives_the_strength_that_its_button_says),
        SANDBOXED(one_key_climbs_up_to_a_champion_and_the_same_key_then_watches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
