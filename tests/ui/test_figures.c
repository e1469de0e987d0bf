/* The figures on screen add up, can be compared, and are numbers. */
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/words/describe.h"
#include "io/content.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/dialogs/away.h"

#include <math.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

static bool matches(const char *text, const char *pattern) {
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

/* Reads the report's line of money as a player would. Each term may be off by a unit of its last digit. */
static void assert_shown_sum_holds(const Ui *ui) {
    const char *text = strstr(interface_text(ui), "Money ");
    assert_non_null(text);
    double balance = 0;
    double slack = 0;
    char sign = '+';
    for (bool ended = false; !ended; text++) {
        assert_true(*text != '\0');
        if (*text == '$') {
            const double term = strtod(text + 1, NULL);
            balance += sign == '+' ? term : -term;
            slack += pow(10, floor(log10(fmax(1, term))) - 2);
            ended = sign == '=';
        } else if (strchr("+-=", *text) != NULL) {
            sign = *text;
        }
    }
    assert_near(balance, 0, slack);
}

TEST(the_away_reports_money_adds_up_for_any_game_and_absence) {
    Game *const starts[] = {interface_game(10 * MINUTE), interface_game(2 * HOUR), saves_load(SAMPLE_LATE),
                            saves_load(SAMPLE_ENDED), saves_load(SAMPLE_LAST_WORLD)};
    Rng rng = rng_seeded(1);
    int with_winnings = 0;
    int with_spending = 0;
    for (int trial = 0; trial < 60; trial++) {
        Game *game = sandbox_keep(games_copy(starts[trial % COUNT_OF(starts)]));
        game->state.settings.notation = NOTATION_SCIENTIFIC;
        if (trial % 2 == 0) {
            games_automate(game);
        }
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, 0);
        games_settle(game);
        AwayReport report;
        games_report_away(game, 100 * pow(3000, rng_unit(&rng)), &report);
        const Activity *activity = &report.activity;
        assert_close(report.money_before + activity->sales + activity->winnings,
                     report.money_after + activity->foremen_spent, 1e-9);
        with_winnings += activity->winnings > 0.01 * activity->sales;
        with_spending += activity->foremen_spent > 0;
        games_read_story(game);
        Ui *ui = interface_open(game, 80, 50);
        ui_report_away(ui, &report);
        interface_wait(ui, 0);
        assert_shown_sum_holds(ui);
    }
    assert_true(with_winnings > 3 && with_spending > 3);
}

TEST(a_rich_past_in_the_same_sitting_does_not_swamp_the_report) {
    Game *game = saves_load(SAMPLE_ENDED);
    Ui *ui = interface_open(game, 80, 50);
    away_advance(game, DAY);
    games_travel(game, EARTH + 1);
    games_read_story(game);
    game->state.foreman_on[FOREMAN_CLAIM] = false;
    interface_key(ui, '1');
    AwayReport report;
    games_report_away(game, HOUR, &report);
    const Activity *activity = &report.activity;
    assert_true(activity->sales > 0);
    assert_close(report.money_before + activity->sales + activity->winnings,
                 report.money_after + activity->foremen_spent, 1e-9);
    assert_close(report.activity.earned, game->state.tallies[TALLY_EARNED], 1e-9);
    assert_true(report.activity.ores[games_row(CONTENT_ORE, "iron")] > 0);
}

static void assert_one_notation_for_money(Game *game) {
    Ui *ui = interface_open(game, 120, 60);
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        if (ui_page_is_open(ui, page)) {
            interface_show(ui, page);
            const char *text = interface_text(ui);
            if (matches(text, "\\$[0-9.]+[A-Z]") && matches(text, "\\$[0-9.]+e[0-9]")) {
                fputs(text, stderr);
                fail_msg("names and exponents are mixed");
            }
        }
    }
}

TEST(no_page_mixes_short_names_with_exponents) {
    const char *const samples[] = {SAMPLE_LATE, SAMPLE_ENDED, SAMPLE_LAST_WORLD};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Game *game = saves_load(samples[i]);
        game->state.settings.lot = LOT_MILESTONE;
        for (int step = 0; step < 4; step++) {
            assert_one_notation_for_money(game);
            games_automate(game);
            away_advance(game, DAY);
            games_read_story(game);
        }
        games_travel(game, (game->state.travels.world + 1) % game->content->world_count);
        games_read_story(game);
        assert_one_notation_for_money(game);
    }
}

static void release_content(void *content) {
    content_free(content);
}

TEST(a_factor_of_nothing_never_shows_as_infinity) {
    const Game *start = interface_game(HOUR);
    for (Target target = 0; target < TARGET_COUNT; target++) {
        if (TARGETS[target].unit != UNIT_FACTOR) {
            continue;
        }
        const char *text = sandbox_format(
            "{\"upgrades\": [{\"id\": \"%s\", \"effects\": [{\"target\": \"%s\", \"times\": 0}]}]}",
            start->content->upgrades[0].entry.id, TARGETS[target].id);
        Error error;
        Content *content = games_content_with("upgrades.json", text, strlen(text), &error);
        assert_non_null(content);
        sandbox_at_end(release_content, content);
        Game *game = sandbox_keep(games_copy(start));
        game->content = content;
        game->state.upgrades[0] = game->state.features[FEATURE_LEDGER] = true;
        games_settle(game);
        Ui *ui = interface_open(game, 120, 40);
        for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
            ui_show(ui, page);
            interface_wait(ui, 0);
            if (matches(interface_text(ui), "[^a-zA-Z](inf|nan)[^a-z]")) {
                fail_msg("with %s at 0:\n%s", TARGETS[target].id, interface_text(ui));
            }
        }
    }
}

TEST(every_upgrade_fills_the_column_of_effects_or_none_does) {
    Game *game = saves_load(SAMPLE_LATE);
    Ui *ui = interface_open(game, 80, 24);
    interface_show(ui, PAGE_OWNED);
    int widths_with_column = 0;
    for (int width = 80; width <= 200; width += 5) {
        enum { FIRST_ROW = 3, ROWS = 15, EFFECT_COLUMN = 30 };
        ui_resize(ui, width, 24);
        interface_wait(ui, 0);
        int filled = 0;
        for (int y = FIRST_ROW; y < FIRST_ROW + ROWS; y++) {
            filled += canvas_cell(&ui->canvas, EFFECT_COLUMN, y)->glyph != ' ';
        }
        assert_true(filled == 0 || filled == ROWS);
        widths_with_column += filled == ROWS;
    }
    assert_true(widths_with_column > 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_away_reports_money_adds_up_for_any_game_and_absence),
        SANDBOXED(a_rich_past_in_the_same_sitting_does_not_swamp_the_report),
        SANDBOXED(no_page_mixes_short_names_with_exponents),
        SANDBOXED(a_factor_of_nothing_never_shows_as_infinity),
        SANDBOXED(every_upgrade_fills_the_column_of_effects_or_none_does),
    };
    return cmocka_run_group_tests_name("figures", tests, NULL, NULL);
}
