#include "game/words/goal.h"
#include "support/saves.h"

static void write_still_game(void) {
    Game *game = saves_young_game();
    game->state.settings.away_production = false;
    game->state.glints = 2;
    game->state.ores[0].stock = 12;
    game->state.ores[0].mined = 345;
    game->state.tallies[TALLY_CLICKS] = 6;
    game->state.tallies[TALLY_TICKS] = 7;
    game->state.tallies[TALLY_SPINS] = 8;
    saves_write(SAVE, game);
}

TEST(it_is_one_line) {
    write_still_game();
    const char *line = PAYDIRT("status").out;
    assert_contains(line, "$1.00K +$");
    assert_contains(line, "2 glints");
    assert_string_equal(strchr(line, '\n'), "\n");
}

TEST(json_has_the_promised_fields) {
    write_still_game();
    sandbox_pass_time(HOUR);
    const char *json = PAYDIRT("status", "--json").out;
    assert_exactly(json_figure(json, "money"), 1000);
    assert_exactly(json_figure(json, "income_per_s"), saves_load(SAVE)->rates.steady.income);
    assert_exactly(json_figure(json, "ores.iron"), 12);
    assert_exactly(json_figure(json, "ores.gold"), 0);
    assert_exactly(json_figure(json, "mined.iron"), 345);
    assert_exactly(json_figure(json, "depth"), 1);
    assert_exactly(json_figure(json, "glints"), 2);
    assert_exactly(json_figure(json, "clicks"), 6);
    assert_exactly(json_figure(json, "ticks"), 7);
    assert_exactly(json_figure(json, "spins"), 8);
    assert_between(json_figure(json, "away_s"), HOUR, HOUR + PATIENCE_SECONDS);
}

TEST(a_format_is_filled_in_and_is_otherwise_text) {
    write_still_game();
    assert_string_equal(
        PAYDIRT("status", "--format", "%s%n {money}{glints} {{red}} é {\"a\": {\"b\": {glints}}} {").out,
        "%s%n $1.00K2 {red} é {\"a\": {\"b\": 2}} {\n");
    assert_run(PAYDIRT("status", "--format", "{income}"), 0, "/s\n");
    assert_run(PAYDIRT("status", "--format", "{depth}"), 0, " m\n");
    assert_run(PAYDIRT("status", "--format", "{stratum}"), 0,
               saves_load(SAVE)->content->strata[0].entry.name);
    assert_run(PAYDIRT("status", "--format", "{next}"), 0, goal_next(saves_load(SAVE)).text);
}

TEST(it_shows_what_coming_back_pays_and_writes_nothing) {
    saves_write(SAVE, saves_young_game());
    const char *before = sandbox_read(SAVE);
    sandbox_pass_time(10 * HOUR);
    const double shown = process_status("mined.iron");
    assert_between(shown, 10 * HOUR * saves_load(SAVE)->rates.steady.rock, INFINITY);
    assert_int_equal(sandbox_shim()->steps, 0);
    assert_string_equal(sandbox_read(SAVE), before);
    saves_quit(saves_play());
    assert_close(saves_load(SAVE)->state.ores[0].mined, shown, 0.002);
}

TEST(with_no_save_it_fails_and_makes_none) {
    assert_run(PAYDIRT("status", "--save", "nowhere/save.json"), 1, "no save at nowhere/save.json");
    assert_string_equal(PAYDIRT("status", "--json").out, "");
    assert_int_equal(sandbox_shim()->steps, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(it_is_one_line),
        SANDBOXED(json_has_the_promised_fields),
        SANDBOXED(a_format_is_filled_in_and_is_otherwise_text),
        SANDBOXED(it_shows_what_coming_back_pays_and_writes_nothing),
        SANDBOXED(with_no_save_it_fails_and_makes_none),
    };
    return cmocka_run_group_tests_name("status", tests, NULL, NULL);
}
