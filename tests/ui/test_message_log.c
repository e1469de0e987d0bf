/* Messages can be read again. */
#include "support/games.h"
#include "support/interface.h"

static int times_shown(const Ui *ui, const char *part) {
    int count = 0;
    for (const char *text = interface_text(ui); (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

TEST(every_reward_of_three_glints_stays_in_the_news_and_is_logged_once) {
    Game *game = saves_young_game();
    game->state.features[FEATURE_GLINTS] = true;
    memset(game->state.achievements, true, (size_t)game->content->achievement_count);
    Ui *ui = interface_open(game, 80, 24);
    for (int round = 0; round < 20; round++) {
        game->state.clock = game_clock_in(game, HOUR);
        ui_forget_game(ui);
        ui->feed.events_seen = game->events.total;
        game->state.glints = 3;
        interface_keys(ui, "gg");
        interface_wait(ui, 20);
        assert_int_equal(times_shown(ui, "!"), 3);
        interface_key(ui, LOG_KEY);
        assert_int_equal(times_shown(ui, "!"), 3);
        assert_int_equal(ui->canvas.cut_texts, 0);
    }
}

TEST(it_lists_answers_newest_first_and_a_repeated_one_once) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, LOG_KEY);
    assert_shows(ui, "No messages");
    interface_keys(ui, "Lzzz");
    game->state.clock = game_clock_in(game, 5 * MINUTE);
    ui_say(ui, INK_GOOD, "Sold 100%% of it.");
    interface_key(ui, LOG_KEY);
    assert_int_equal(times_shown(ui, "5m    z does nothing"), 1);
    assert_shows(ui, "now   Sold 100% of it.");
    assert_true(strstr(interface_text(ui), "Sold") < strstr(interface_text(ui), "z does"));
}

TEST(it_opens_on_every_page_by_key_in_any_layout) {
    const Input keys[] = {
        {INPUT_KEY, LOG_KEY, 0, 0}, {INPUT_OTHER_KEY, 0, U'Д', 0}, {INPUT_OTHER_KEY, 0, U'Λ', 0}};
    Ui *ui = interface_open(interface_game_with_all_open(), 80, 24);
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        for (int i = 0; i < COUNT_OF(keys) && ui_page_is_open(ui, page); i++) {
            interface_show(ui, page);
            interface_input(ui, keys[i]);
            assert_shows(ui, "Messages, newest first");
        }
    }
}

TEST(the_mouse_opens_it_from_a_message_or_the_help) {
    Ui *ui = interface_open(saves_young_game(), 80, 24);
    interface_key(ui, 'z');
    interface_click(ui, "z does nothing");
    assert_shows(ui, "Messages, newest first");
    interface_click(ui, "close]");
    interface_click(ui, "Help");
    interface_key(ui, K_END);
    interface_click(ui, "Read the latest messages");
    assert_shows(ui, "Messages, newest first");
}

TEST(it_has_the_news_that_other_news_has_hidden) {
    Game *game = saves_young_game();
    Ui *ui = interface_open(game, 80, 24);
    for (int i = 0; i < 3; i++) {
        feed_add(&ui->feed, game, &(Event){.kind = EVENT_TOKEN_FOUND, .clock = game->state.clock});
    }
    interface_wait(ui, 0);
    interface_click(ui, "Found a");
    assert_int_equal(times_shown(ui, "Found a"), 3);
}

TEST(a_full_log_scrolls_in_the_least_window) {
    Ui *ui = interface_open(saves_young_game(), LEAST_WIDTH, LEAST_HEIGHT);
    for (int i = 0; i < 3 * FEED_CAPACITY; i++) {
        ui_say(ui, INK_GOOD, "Message %d, which is long enough to wrap. End.", i);
    }
    interface_key(ui, LOG_KEY);
    assert_shows(ui, sandbox_format("Message %d,", 3 * FEED_CAPACITY - 1));
    interface_key(ui, K_END);
    assert_shows(ui, sandbox_format("Message %d,", 2 * FEED_CAPACITY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(every_reward_of_three_glints_stays_in_the_news_and_is_logged_once),
        SANDBOXED(it_lists_answers_newest_first_and_a_repeated_one_once),
        SANDBOXED(it_opens_on_every_page_by_key_in_any_layout),
        SANDBOXED(the_mouse_opens_it_from_a_message_or_the_help),
        SANDBOXED(it_has_the_news_that_other_news_has_hidden),
        SANDBOXED(a_full_log_scrolls_in_the_least_window),
    };
    return cmocka_run_group_tests_name("message log", tests, NULL, NULL);
}
