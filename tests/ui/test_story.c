/* The story's pages: their order, their figures, and the keys that close them. */
#include "game/model/queries.h"
#include "game/systems/story.h"
#include "game/systems/worlds.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/dialogs/reading.h"
#include "ui/dialogs/story.h"

static Ui *open_on_the_moon(void) {
    Game *game = saves_load(SAMPLE_LATE);
    games_travel(game, games_row(CONTENT_WORLD, "moon"));
    return interface_open(game, 80, 24);
}

static void sink_to(Ui *ui, int depth) {
    games_sink_to(ui->game, depth);
    interface_wait(ui, 0);
}

static void tap_after(Ui *ui, double seconds, int key) {
    interface_wait(ui, seconds);
    ui_handle(ui, (Input){INPUT_KEY, key, 0, 0});
    interface_wait(ui, 0);
}

TEST(a_worlds_first_page_tells_its_law) {
    Ui *ui = interface_open(saves_load(SAMPLE_LATE), 80, 24);
    story_open(ui, (Place){EARTH, 1});
    ui_draw(ui);
    assert_hides(ui, "The law");
    interface_key(ui, K_ENTER);

    games_travel(ui->game, games_row(CONTENT_WORLD, "rust"));
    interface_wait(ui, 0);
    assert_shows(ui, "Red Flats · The Rust");
    assert_shows(ui, "Wear. A machine that is wet");
}

TEST(unread_pages_come_in_order) {
    Ui *ui = open_on_the_moon();
    const int centre = world_here(ui->game)->stratum_count + 1;
    sink_to(ui, centre);
    for (int depth = 2; depth <= centre; depth++) {
        assert_shows(ui, sandbox_format("─ %s · ", depth_name(ui->game, depth).text));
        assert_int_equal(story_unread_page(ui->game), depth);
        interface_key(ui, K_ENTER);
    }
    assert_int_equal(ui->dialog_count, 0);
}

TEST(a_new_page_outlasts_keys_that_were_meant_for_the_mine) {
    Ui *ui = open_on_the_moon();
    sink_to(ui, 2);
    for (int i = 0; i < 9; i++) {
        tap_after(ui, 0.4, (int[]){' ', K_ENTER, K_ESCAPE}[i % 3]);
    }
    interface_keys(ui, "sg2\t");
    assert_int_equal(story_unread_page(ui->game), 2);
    interface_key(ui, K_ENTER);
    assert_int_equal(story_unread_page(ui->game), 0);
}

TEST(reading_another_worlds_page_leaves_this_ones_unread) {
    Ui *ui = open_on_the_moon();
    story_open(ui, (Place){EARTH, 2});
    sink_to(ui, 2);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Every stone that ever hit the Moon");
}

TEST(a_centre_tells_the_time_and_what_the_door_would_pay) {
    Ui *ui = open_on_the_moon();
    Game *game = ui->game;
    const int centre = world_here(game)->stratum_count + 1;
    game->state.clock += (int64_t)(5 * HOUR) * TICKS_PER_SECOND;
    games_sink_to(game, centre + 4);
    story_open(ui, place_at(game, centre));
    ui_draw(ui);
    assert_shows(ui, sandbox_format("%s from the door", format_duration(5 * HOUR).text));
    assert_shows(ui, sandbox_format("Leaving would pay %d deeds", world_deeds_at(game, centre + 4)));
}

TEST(the_earths_ending_stays_true_when_read_from_another_world) {
    Ui *ui = open_on_the_moon();
    story_open(ui, (Place){EARTH, ui->game->content->worlds[EARTH].stratum_count + 1});
    ui_draw(ui);
    assert_true(lifetime_earnings(ui->game) > ui->game->state.tallies[TALLY_EARNED]);
    assert_shows(ui, sandbox_format("%s and ", ui_money_owned(ui, lifetime_earnings(ui->game)).text));
    assert_hides(ui, "Leaving would pay");
}

TEST(the_last_ending_has_the_whole_window_and_enter_reads_it_to_the_end) {
    Game *game = saves_load(SAMPLE_LATE);
    for (int world = EARTH + 1; world < game->content->world_count; world++) {
        games_travel(game, world);
    }
    games_sink_to(game, world_here(game)->stratum_count);
    Ui *ui = interface_open(game, 80, 24);
    sink_to(ui, world_here(game)->stratum_count + 1);
    interface_key(ui, K_ENTER);
    ui_draw_figures(ui);
    assert_shows(ui, "Four legs.");
    assert_hides(ui, "Mine");
    assert_hides(ui, "$");
    int diggers = 0;
    for (int i = 0; i < 80 * 24; i++) {
        diggers += ui->canvas.cells[i].glyph == U'ô';
    }
    assert_int_equal(diggers, 40);

    interface_keys(ui, "s1");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "with laws stacked");
    assert_false(game->state.travels.last_ending_read);
    interface_key(ui, K_ENTER);
    assert_true(game->state.travels.last_ending_read);
    assert_int_equal(ui->dialog_count, 0);
}

TEST(enter_shows_all_of_a_long_note_before_it_closes_it) {
    Ui *ui = interface_open(interface_game(0), 40, 10);
    ui_report(ui, "News", "one\ntwo\nthree\nfour\nfive\nsix\nthe end");
    interface_wait(ui, 1);
    assert_hides(ui, "the end");
    while (strstr(interface_text(ui), "the end") == NULL) {
        assert_int_equal(ui->dialog_count, 1);
        interface_key(ui, K_ENTER);
    }
    interface_key(ui, K_ENTER);
    assert_int_equal(ui->dialog_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_worlds_first_page_tells_its_law),
        SANDBOXED(unread_pages_come_in_order),
        SANDBOXED(enter_shows_all_of_a_long_note_before_it_closes_it),
        SANDBOXED(a_new_page_outlasts_keys_that_were_meant_for_the_mine),
        SANDBOXED(reading_another_worlds_page_leaves_this_ones_unread),
        SANDBOXED(a_centre_tells_the_time_and_what_the_door_would_pay),
        SANDBOXED(the_earths_ending_stays_true_when_read_from_another_world),
        SANDBOXED(the_last_ending_has_the_whole_window_and_enter_reads_it_to_the_end),
    };
    return cmocka_run_group_tests_name("story", tests, NULL, NULL);
}
