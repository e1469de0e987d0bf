/* Every screen as a terminal shows it, in each kind of terminal. */
#include "game/engine/seconds.h"
#include "support/games.h"
#include "support/saves.h"

#include <stdlib.h>

static const struct {
    const char *keys, *title, *detail;
} TOUR[] = {
    {"1", "Rigs", "haul"},
    {"o", "Ore", "The cart holds back"},
    {"\033?", "Help: Mine", "Swing the pick"},
    {"2", "[For sale]", "buy all"},
    {"l", "[Owned]", " of "},
    {"2", "[Foremen]", "Rig foreman"},
    {"3", "[Back room]", "Rounds"},
    {"3", "Pay table", "$0.934356"},
    {"4", "Lamps", "cut"},
    {"5", "on the board", "Wen Ostrow"},
    {"l", "[Mods]", "pips"},
    {"5", "Your five", "The top of the ladder"},
    {"6", "[Perks]", "to spend"},
    {"h", "[Sale]", "You keep"},
    {"l", "[Perks]", "to spend"},
    {"l", "[Charter]", "Ironworks"},
    {"7", "[Income]", "By rig"},
    {"l", "[Achievements]", "done: output"},
    {"l", "[History]", "All time"},
    {"l", "[Nights]", "Old Faithful"},
    {"l", "[Story]", "Topsoil"},
    {"\r", "Rarest ore", "gold"},
    {"0", "Less motion", "Start over"},
};

static Terminal *start_late(const char *const *words, Theme theme) {
    Game *game = saves_load(SAMPLE_LATE);
    games_read_story(game);
    game_pass_seconds(game, 1);
    game->state.settings.theme = theme;
    for (int foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
        game->state.foreman_on[foreman] = false;
    }
    for (int upgrade = 0; upgrade < game->content->upgrade_count; upgrade++) {
        game->state.upgrades[upgrade] = true;
    }
    saves_replace(game);
    Terminal *terminal = terminal_start(80, 24, (Launch){.words = words});
    terminal_settle(terminal);
    return terminal;
}

static void take_the_tour(Terminal *game) {
    for (int i = 0; i < COUNT_OF(TOUR); i++) {
        terminal_send(game, TOUR[i].keys);
        terminal_wait_for(game, TOUR[i].title);
        terminal_wait_for(game, TOUR[i].detail);
        terminal_wait_for(game, "q quit");
    }
}

static bool sent_only_ascii(const Terminal *game) {
    const char *byte = terminal_output(game);
    while (*byte != '\0' && (unsigned char)*byte < 0x80) {
        byte++;
    }
    return *byte == '\0';
}

/* The highest palette colour on the screen, or -1. */
static int highest_colour(const Terminal *game) {
    int highest = -1;
    for (int i = 0; i < 80 * 24; i++) {
        const VTermScreenCell cell = terminal_cell(game, (Spot){i % 80, i / 80});
        highest = VTERM_COLOR_IS_INDEXED(&cell.fg) ? int_max(highest, cell.fg.indexed.idx) : highest;
        highest = VTERM_COLOR_IS_INDEXED(&cell.bg) ? int_max(highest, cell.bg.indexed.idx) : highest;
    }
    return highest;
}

TEST(in_utf8_and_256_colours) {
    Terminal *game = start_late(NULL, THEME_DARK);
    take_the_tour(game);
    assert_contains(terminal_text(game), "╭─ Settings ─");
    assert_in_range(highest_colour(game), 16, 255);
}

TEST(in_ascii_when_asked) {
    Terminal *game = start_late(WORDS("--ascii"), THEME_DARK);
    take_the_tour(game);
    assert_contains(terminal_text(game), "+- Settings -");
    assert_true(sent_only_ascii(game));
}

TEST(in_ascii_where_the_locale_is_not_utf8) {
    setenv("LANG", "C", 1);
    Terminal *game = start_late(NULL, THEME_DARK);
    take_the_tour(game);
    assert_true(sent_only_ascii(game));
}

TEST(in_eight_colours) {
    setenv("TERM", "xterm", 1);
    Terminal *game = start_late(NULL, THEME_LIGHT);
    take_the_tour(game);
    assert_in_range(highest_colour(game), 1, 7);
}

TEST(on_the_linux_console_in_characters_of_its_font) {
    setenv("TERM", "linux", 1);
    Terminal *game = start_late(NULL, THEME_AUTO);
    take_the_tour(game);
    assert_contains(terminal_text(game), "┌─ Settings ─");
    /* The kernel's font is code page 437, with pictures in place of the control characters. */
    const char *script = "sed 's/[♦•§↑↓→←▲▼]//g' output | iconv -f UTF-8 -t CP437 >/dev/null";
    sandbox_write("output", terminal_output(game));
    assert_run(process_run((Launch){.program = "sh", .words = WORDS("-c", script)}), 0, "");
    /* Debian's fonts lack these of that page. */
    const char *const lacking[] = {"▀", "▄", "▌", "▐", "▓", "∙"};
    for (int i = 0; i < COUNT_OF(lacking); i++) {
        assert_null(strstr(terminal_output(game), lacking[i]));
    }
}

TEST(as_an_xterm_where_the_type_is_unknown) {
    setenv("TERM", "no-such-terminal", 1);
    Terminal *game = start_late(NULL, THEME_AUTO);
    take_the_tour(game);
    assert_in_range(highest_colour(game), 16, 255);
}

TEST(on_a_vt100) {
    setenv("TERM", "vt100", 1);
    Terminal *game = start_late(WORDS("--ascii"), THEME_DARK);
    take_the_tour(game);
    assert_int_equal(highest_colour(game), -1);
}

static void expect_no_colour(Terminal *game) {
    terminal_wait_for(game, "q quit");
    assert_int_equal(highest_colour(game), -1);
    assert_true(terminal_cell(game, terminal_find(game, "Mine")).attrs.reverse);
    saves_quit(game);
}

TEST(without_colour_by_option_setting_or_variable) {
    expect_no_colour(start_late(WORDS("--no-color"), THEME_DARK));
    expect_no_colour(start_late(NULL, THEME_NONE));
    setenv("NO_COLOR", "1", 1);
    expect_no_colour(start_late(NULL, THEME_DARK));
}

static int title_colour(Terminal *game) {
    return terminal_cell(game, terminal_find(game, "PAYDIRT")).fg.indexed.idx;
}

TEST(settings_act_at_once_and_are_kept) {
    Terminal *game = saves_play();
    terminal_wait_for(game, "q quit");
    const int dark = title_colour(game);
    assert_true(terminal_mode(game, 1000) && terminal_mode(game, 1006));
    terminal_send(game, "0ll");
    terminal_wait_for(game, "light");
    assert_int_not_equal(title_colour(game), dark);
    terminal_send(game, "jjjjl");
    TERMINAL_UNTIL(game, !terminal_mode(game, 1000));
    saves_quit(game);
    const Settings settings = saves_load(SAVE)->state.settings;
    assert_int_equal(settings.theme, THEME_LIGHT);
    assert_false(settings.mouse);
}

TEST(a_name_from_a_file_is_only_ever_text) {
    saves_write(SAVE, saves_young_game());
    sandbox_write("own/rigs.json", "{\"rigs\": [{\"id\": \"hand\", \"name\": \"鉱夫 %s%n\"}]}");
    Terminal *game = terminal_start(80, 24, (Launch){.words = WORDS("--assets", "own")});
    terminal_wait_for(game, "q quit");
    terminal_send(game, "\033[H\r");
    terminal_wait_for(game, "Bought 1 鉱夫 %s%n");
    const Spot name = terminal_find(game, "▸鉱夫 %s%n");
    assert_int_equal(terminal_cell(game, (Spot){79, name.row}).chars[0], U'│');
}

TEST(no_mouse_leaves_it_to_the_terminal) {
    Terminal *game = start_late(WORDS("--no-mouse"), THEME_DARK);
    terminal_wait_for(game, "q quit");
    assert_null(strstr(terminal_output(game), "\033[?1000h"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(in_utf8_and_256_colours),
        SANDBOXED(in_ascii_when_asked),
        SANDBOXED(in_ascii_where_the_locale_is_not_utf8),
        SANDBOXED(in_eight_colours),
        SANDBOXED(on_the_linux_console_in_characters_of_its_font),
        SANDBOXED(as_an_xterm_where_the_type_is_unknown),
        SANDBOXED(on_a_vt100),
        SANDBOXED(without_colour_by_option_setting_or_variable),
        SANDBOXED(settings_act_at_once_and_are_kept),
        SANDBOXED(a_name_from_a_file_is_only_ever_text),
        SANDBOXED(no_mouse_leaves_it_to_the_terminal),
    };
    return cmocka_run_group_tests_name("screens", tests, NULL, NULL);
}
