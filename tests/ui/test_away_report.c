#include "game/model/depth.h"
#include "game/systems/letters.h"
#include "game/systems/shaft.h"
#include "game/words/describe.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/dialogs/away.h"

TEST(it_leads_with_the_news_by_name) {
    Game *game = interface_game(10 * MINUTE);
    const Content *content = game->content;
    games_dismiss_foremen(game);
    Ui *ui = interface_open(game, 80, 24);
    const int achievement = content->achievement_count - 1;
    const AwayReport mark = away_report_mark(game);
    away_advance(game, 2 * MINUTE);
    memcpy(game->state.achievements, mark.firsts.achievements, sizeof game->state.achievements);
    game->state.achievements[achievement] = game->state.features[FEATURE_LEDGER] = true;
    game->state.galleries.granted[games_row(CONTENT_PIECE, "hole")] = 1;
    game->state.pages_read = (int)++game->state.tallies[TALLY_BEST_DEPTH];
    const AwayReport report = away_report_since(game, &mark);
    ui_report_away(ui, &report);
    interface_wait(ui, 0);
    assert_shows(ui, "Pieces   Pocket black hole");
    assert_shows(ui, sandbox_format("Reached  %s", depth_name(game, game->state.pages_read).text));
    assert_shows(ui, sandbox_format("Achieved %s", content->achievements[achievement].entry.name));
    const char *text = interface_text(ui);
    assert_true(strstr(text, "Achieved") < strstr(text, "Earned"));
}

TEST(it_accounts_for_what_was_earned_and_not_sold) {
    Game *game = interface_game(10 * MINUTE);
    game->state.ores[shaft_price(game).ore].keep = true;
    Ui *ui = interface_open(game, 80, 24);
    AwayReport report;
    games_report_away(game, HOUR, &report);
    ui_report_away(ui, &report);
    interface_wait(ui, 0);
    assert_shows(ui, sandbox_format("%s sold, and %s in ore", ui_money_owned(ui, report.activity.sales).text,
                                    ui_money_owned(ui, report.activity.earned - report.activity.sales).text));
}

static Ui *report_on(Game *game, const AwayReport *mark) {
    games_read_story(game);
    Ui *ui = interface_open(game, 80, 24);
    const AwayReport report = away_report_since(game, mark);
    ui_report_away(ui, &report);
    interface_wait(ui, 0);
    return ui;
}

TEST(it_names_a_centre_however_far_past_it_the_shaft_went) {
    Game *game = interface_game(10 * MINUTE);
    const int centre = world_here(game)->stratum_count + 1;
    const AwayReport mark = away_report_mark(game);
    away_advance(game, 2 * MINUTE);
    games_sink_to(game, centre + 6);
    assert_shows(report_on(game, &mark), sandbox_format("Centre   %s", depth_name(game, centre).text));
}

TEST(it_names_no_depth_where_none_was_reached_in_a_new_world) {
    Game *game = interface_game(10 * MINUTE);
    games_travel(game, EARTH + 1);
    game->state.rigs[0] = 1;
    games_settle(game);
    const AwayReport mark = away_report_mark(game);
    away_advance(game, 2 * MINUTE);
    Ui *ui = report_on(game, &mark);
    assert_shows(ui, "Earned");
    assert_hides(ui, "Reached");
    assert_hides(ui, "Centre");
}

TEST(it_gives_one_item_for_the_shaft) {
    Game *game = interface_game(10 * MINUTE);
    const AwayReport mark = away_report_mark(game);
    away_advance(game, 2 * MINUTE);
    game->state.ores[shaft_price(game).ore].stock = shaft_price(game).amount;
    Ui *ui = report_on(game, &mark);
    assert_shows(ui, "Waiting  a shaft to sink");
}

TEST(a_letter_by_post_comes_in_the_report_once_and_opens_nothing_else) {
    Game *game = interface_game(15 * MINUTE);
    game->state.pages_read = (int)(game->state.tallies[TALLY_BEST_DEPTH] = 9);
    for (int i = 0; game->content->letters[i].needs.metric.subject != TALLY_BEST_DEPTH; i++) {
        game->state.travels.letters_read[i] = true;
    }
    Ui *ui = interface_open(game, 80, 24);
    AwayReport report;
    games_report_away(game, 2 * HOUR, &report);
    const Entry *letter = letter_in_post(game);
    ui_report_away(ui, &report);
    interface_wait(ui, 0);
    assert_shows(ui, sandbox_format("Letter   %.20s", letter->text));
    interface_key(ui, K_ENTER);
    assert_int_equal(ui->dialog_count, 0);
    assert_null(letter_in_post(game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(it_leads_with_the_news_by_name),
        SANDBOXED(it_accounts_for_what_was_earned_and_not_sold),
        SANDBOXED(it_names_a_centre_however_far_past_it_the_shaft_went),
        SANDBOXED(it_names_no_depth_where_none_was_reached_in_a_new_world),
        SANDBOXED(a_letter_by_post_comes_in_the_report_once_and_opens_nothing_else),
        SANDBOXED(it_gives_one_item_for_the_shaft),
    };
    return cmocka_run_group_tests_name("away report", tests, NULL, NULL);
}
