/* Every text can be read, whatever the terminal's background is and whether or not it tells. */
#include "support/saves.h"

#include <stdlib.h>

enum { COLUMNS = 80, ROWS = 24, LEAST_CONTRAST = 72 };

typedef struct {
    int ink, paper;     /* from 0 to 255 */
    const char *answer; /* to the question about its background */
} Colours;

static const Colours WHITE = {0, 255, "\033]11;rgb:ffff/ffff/ffff\a"};
static const Colours BLACK = {229, 0, "\033]11;rgb:0000/0000/0000\033\\"};
static const char *const TYPES[] = {"xterm-256color", "xterm", "tmux-256color", "screen"};

/* As xterm shows it, where bold brightens the eight colours. */
static int brightness(const VTermColor *colour, bool bold, int own) {
    static const int BASICS[] = {0, 61, 123, 184, 24, 82, 143, 229, 127, 76, 153, 229, 108, 102, 178, 255};
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (!VTERM_COLOR_IS_INDEXED(colour)) {
        return own;
    }
    const int index = colour->indexed.idx;
    const int cube = index - 16;
    return index < 16     ? BASICS[bold ? index | 8 : index]
           : index >= 232 ? 8 + 10 * (index - 232)
                          : (3 * LEVELS[cube / 36] + 6 * LEVELS[cube / 6 % 6] + LEVELS[cube % 6]) / 10;
}

static void expect_readable_words(Terminal *game, Colours own) {
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const VTermScreenCell cell = terminal_cell(game, (Spot){i % COLUMNS, i / COLUMNS});
        const int ink = brightness(&cell.fg, cell.attrs.bold, own.ink);
        const int paper = brightness(&cell.bg, false, own.paper);
        /* Pictures, which may be faint, have other letters. */
        const bool in_word = cell.chars[0] == 'a' || cell.chars[0] == 'e';
        if (in_word && abs(ink - paper) < LEAST_CONTRAST) {
            fail_msg("%s shows %d on %d at column %d of row %d:\n%s", getenv("TERM"), ink, paper, i % COLUMNS,
                     i / COLUMNS, terminal_text(game));
        }
    }
}

static void expect_readable_screens(Terminal *game, Colours own) {
    const char *const steps[][2] = {{"2", "[2 Upgrades]"}, {"3", "[3 Parlour]"}, {"4", "[4 Dig]"},
                                    {"5", "[5 Crew]"},     {"6", "[6 Claim]"},   {"7", "[7 Ledger]"},
                                    {"1", "[1 Mine]"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        terminal_send(game, steps[i][0]);
        terminal_wait_for(game, steps[i][1]);
        expect_readable_words(game, own);
    }
}

static int count_painted_cells(const Terminal *game) {
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const VTermScreenCell cell = terminal_cell(game, (Spot){i % COLUMNS, i / COLUMNS});
        count += VTERM_COLOR_IS_INDEXED(&cell.bg);
    }
    return count;
}

/* The first frame comes before the answer. */
static Terminal *play_on(const char *answer) {
    Terminal *game = saves_play();
    terminal_wait_for(game, "q quit");
    assert_contains(terminal_output(game), "\033]11;?");
    terminal_send(game, answer);
    /* An old save gains its new screens in its first second. */
    terminal_skip_time(game, 2, 1);
    saves_swing(game, 0);
    terminal_settle(game);
    return game;
}

static void write_released_save(const char *theme) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_LATE));
    saves_edit(SAVE, "settings.theme", sandbox_format("\"%s\"", theme));
    sandbox_set_clock(json_figure(sandbox_read(SAVE), "saved_at"));
}

TEST(one_old_save_follows_each_terminal_that_it_is_opened_in) {
    write_released_save("dark");
    for (int i = 0; i < 2 * COUNT_OF(TYPES); i++) {
        const Colours own = i % 2 == 0 ? WHITE : BLACK;
        setenv("TERM", TYPES[i / 2], 1);
        Terminal *game = play_on(own.answer);
        expect_readable_screens(game, own);
        assert_in_range(count_painted_cells(game), 0, COLUMNS * ROWS * 2 / 3);
        saves_quit(game);
    }
    assert_int_equal(saves_load(SAVE)->state.settings.theme, THEME_AUTO);
}

TEST(a_terminal_that_never_answers_is_painted_over) {
    write_released_save("dark");
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        setenv("TERM", TYPES[i], 1);
        Terminal *game = play_on("");
        expect_readable_screens(game, WHITE);
        /* Such a terminal is sent each screen afresh, in more than one write. */
        TERMINAL_UNTIL(game, count_painted_cells(game) == COLUMNS * ROWS);
        saves_quit(game);
        assert_int_equal(count_painted_cells(game), 0);
    }
}

TEST(so_is_one_that_does_not_suit_the_chosen_theme) {
    write_released_save("light");
    Terminal *game = play_on(BLACK.answer);
    expect_readable_screens(game, BLACK);
    assert_int_equal(count_painted_cells(game), COLUMNS * ROWS);
    saves_quit(game);
    assert_int_equal(saves_load(SAVE)->state.settings.theme, THEME_LIGHT);
}

TEST(an_old_save_without_colour_stays_so) {
    write_released_save("none");
    assert_int_equal(count_painted_cells(play_on(WHITE.answer)), 0);
}

TEST(a_new_game_is_on_auto) {
    Terminal *game = play_on(WHITE.answer);
    terminal_send(game, "0");
    terminal_wait_for(game, " auto ");
    expect_readable_words(game, WHITE);
}

/* There are 32,767 pairs of colours at most, and far more cells are painted here. */
TEST(the_colours_never_run_out) {
    write_released_save("light");
    Terminal *game = play_on("");
    for (int i = 0; i < 60; i++) {
        terminal_send(game, i % 2 == 0 ? "0" : "1");
        terminal_wait_for(game, i % 2 == 0 ? "Less motion" : "[1 Mine]");
    }
    expect_readable_screens(game, BLACK);
    assert_int_equal(count_painted_cells(game), COLUMNS * ROWS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(one_old_save_follows_each_terminal_that_it_is_opened_in),
        SANDBOXED(a_terminal_that_never_answers_is_painted_over),
        SANDBOXED(so_is_one_that_does_not_suit_the_chosen_theme),
        SANDBOXED(an_old_save_without_colour_stays_so),
        SANDBOXED(a_new_game_is_on_auto),
        SANDBOXED(the_colours_never_run_out),
    };
    return cmocka_run_group_tests_name("backgrounds", tests, NULL, NULL);
}
