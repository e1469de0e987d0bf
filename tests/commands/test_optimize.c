#include "support/exports.h"
#include "support/problems.h"
#include "support/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const char MODS[] = PAYDIRT_ROOT "/assets/examples/mods.json";
static const char WEIGHTS[] = PAYDIRT_ROOT "/assets/examples/weights.csv";

#define EXAMPLE(...) PAYDIRT("optimize", MODS, "--weights", WEIGHTS, "--time", "50", __VA_ARGS__)

static int mods_put_on(const json_t *json) {
    const json_t *moves = json_object_get(json, "moves");
    int count = 0;
    for (size_t i = 0; i < json_array_size(moves); i++) {
        count += json_is_string(json_object_get(json_array_get(moves, i), "to"));
    }
    return count;
}

static void write_mods(const char *path, const MadeUp *made_up, const char *const *owners) {
    FILE *file = fopen(path, "w");
    for (int i = 0; i < made_up->problem.mod_count; i++) {
        const Mod *mod = &made_up->mods[i];
        fprintf(file,
                "%s{\"mod_uid\": %d, \"slot\": \"%s\", \"set\": \"%s\", \"level\": %d, \"pips\": 5, "
                "\"primaryBonusType\": "
                "\"%s\", \"primaryBonusValue\": %g, \"characterName\": \"%s\"}",
                i == 0 ? "{\"all_mods\": [" : ",", i, SHAPE_IDS[mod->shape], SET_IDS[mod->set], mod->level,
                STAT_NAMES[mod->primary.stat], mod->primary.value, owners != NULL ? owners[i] : "");
    }
    fputs("]}", file);
    fclose(file);
}

TEST(the_example_is_solved_and_explained) {
    const Run run = EXAMPLE("--move-cost", "0");
    assert_run(run, 0, "Set bonuses  2017 rules");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "Score as worn        87.46\nNew score           175.05");
    assert_contains(
        run.out, "Ada Flint: score 23.95 -> 61.34\n  Sets before     Crit Chance (max)\n"
                 "  Sets after      Speed (max), Crit Chance (max)\n  Speed                   31 ->      44");
    assert_contains(run.out, "On Ada Flint:\n    1. Crit Chance arrow, 5 pips, level 15: from Élodie Quartz\n"
                             "       30 Speed | 0.27% Offense, 13 Defense, 35 Offense, 2.02% Crit Chance\n");
    assert_contains(run.out, " credits: score 87.46 -> 175.05, proven optimal.\n");
}

TEST(following_the_moves_gives_the_assignment) {
    const json_t *result = result_of(EXAMPLE("--json"));
    const json_t *as_worn = result_of(EXAMPLE("--json", "--min-pips", "6"));
    assert_int_equal(json_array_size(json_object_get(as_worn, "moves")), 0);
    json_t *toons = json_object_get(as_worn, "assignment");
    const json_t *moves = json_object_get(result, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        const char *shape = result_text(move, "shape");
        json_t *from = json_object_get(toons, result_text(move, "from"));
        json_t *to = json_object_get(toons, result_text(move, "to"));
        assert_string_equal(result_text(from, shape), from != NULL ? result_text(move, "mod") : "none");
        assert_string_equal(result_text(to, shape), result_text(move, "replaces"));
        json_object_set_new(from, shape, json_null());
        json_object_set(to, shape, json_object_get(move, "mod"));
    }
    assert_true(json_equal(toons, json_object_get(result, "assignment")));
    assert_string_equal(result_text(result, "stopped"), "optimal");
}

TEST(the_options_change_the_problem) {
    const json_t *usual = result_of(EXAMPLE("--json"));
    const json_t *current = result_of(EXAMPLE("--json", "--rules", "current"));
    assert_string_equal(result_text(current, "rules"), "current");
    assert_true(result_number(current, "score") > result_number(usual, "score"));

    const json_t *locked =
        result_of(EXAMPLE("--json", "--lock", "bram 'deep' okoro", "--lock", "ELODIE QUARTZ"));
    assert_string_equal(result_mod_on(locked, "Bram \"Deep\" Okoro", "cross"), "cross-02");
    assert_string_equal(result_mod_on(locked, "Élodie Quartz", "arrow"), "arrow-05");

    const json_t *thrifty = result_of(EXAMPLE("--json", "--move-cost", "2"));
    const int moves = mods_put_on(thrifty);
    assert_in_range(moves, 1, mods_put_on(usual) - 1);
    assert_near(result_number(thrifty, "net_score"), result_number(thrifty, "score") - 2 * moves, 1e-9);
    assert_near(result_number(thrifty, "bound"), result_number(thrifty, "net_score"), 1e-3);
}

TEST(filtered_mods_stay_put_and_count_for_nothing) {
    const Run none = EXAMPLE("--json", "--min-pips", "6");
    assert_contains(none.err, "no mod passes the filters");
    assert_exactly(result_number(result_of(none), "score_before"), 0);
    assert_string_equal(result_mod_on(result_of(none), "Fenn", "circle"), "circle-06");
    assert_run(EXAMPLE("--min-level", "15"), 0, "only the 40 that");
    assert_run(EXAMPLE("--with-stat", "speed", "--with-stat", "Potency"), 0, "only the 11 that");
}

TEST(only_the_toons_in_the_weights_are_outfitted) {
    sandbox_write("w.csv", "Toon,Priority,Health\nAda Flnit,1,1\n");
    const Run run = PAYDIRT("optimize", MODS, "--weights", "w.csv", "--json", "--time", "50");
    assert_contains(run.err, "\"Ada Flnit\" wears no mods in this inventory; did you mean \"Ada Flint\"?");
    const json_t *moves = json_object_get(result_of(run), "moves");
    assert_in_range(json_array_size(moves), 1, SHAPE_COUNT);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        assert_string_equal(result_text(json_array_get(moves, i), "to"), "Ada Flnit");
    }
}

TEST(written_weights_are_the_default_and_replace_no_file) {
    assert_run(PAYDIRT("optimize", MODS, "--write-weights", "w.csv"), 0, "8 toons");
    const Run written =
        PAYDIRT("optimize", MODS, "--weights", "w.csv", "--json", "--gap", "2", "--time", "50");
    assert_string_equal(written.out, PAYDIRT("optimize", MODS, "--json", "--gap", "2", "--time", "50").out);
    assert_string_equal(result_text(result_of(written), "stopped"), "gap");
    assert_run(PAYDIRT("optimize", MODS, "--time", "0"), 0, "by default: Speed 10");
    sandbox_write("w.csv", "mine");
    assert_run(PAYDIRT("optimize", MODS, "--write-weights", "w.csv"), 1, "w.csv");
    assert_string_equal(sandbox_read("w.csv"), "mine");
}

TEST(bad_arguments_and_files_are_named) {
    assert_run(PAYDIRT("optimize"), 2, "MODS");
    assert_run(EXAMPLE("--lock", "Cindr"), 2, "there is no toon \"Cindr\"; did you mean \"Cinder\"?");
    assert_run(EXAMPLE("--with-stat", "Luck"), 2, "unknown stat \"Luck\"");
    assert_run(EXAMPLE("--move-cost", "-1"), 2, "--move-cost");
    assert_run(EXAMPLE("--write-weights", "w.csv"), 2, "leave out --weights");
    assert_run(PAYDIRT("optimize", "absent.json"), 1, "absent.json");
    assert_run(PAYDIRT("optimize", WEIGHTS), 1, "weights.csv: line 1");
    assert_run(PAYDIRT("optimize", MODS, "--weights", MODS), 1, "mods.json: no row has the headings");
    sandbox_write("spare.json", "{\"all_mods\": []}");
    assert_run(PAYDIRT("optimize", "spare.json"), 1, "no toon wears a mod");
    sandbox_write("huge.json", "");
    assert_int_equal(truncate("huge.json", (off_t)MEBIBYTES(INVENTORY_MAX_MIB) + 1), 0);
    assert_run(process_run((Launch){.words = WORDS("optimize", "huge.json"), .memory_mib = 48}), 1, "64 MiB");
}

TEST(no_control_character_reaches_the_terminal) {
    MadeUp made_up = problems_roster(1, 2, 0);
    write_mods("m.json", &made_up, WORDS("\\u001b[2J%s%n", "\\u009b\\u0007\\u007f\\u202e"));
    problems_free(&made_up);
    sandbox_write("w.csv", "Toon,Priority,Health\n\033]0;x\a,1,1\n\033[2J%s%n,1,1\n");
    const Run runs[] = {PAYDIRT("optimize", "m.json"), PAYDIRT("optimize", "m.json", "--weights", "w.csv"),
                        PAYDIRT("optimize", "m.json", "--json"),
                        PAYDIRT("optimize", "m.json", "--lock", "\033[2J%s")};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const char *all = sandbox_format("%s%s", runs[i].out, runs[i].err);
        assert_contains(all, "?[2J%s%n");
        assert_null(strpbrk(all, "\033\a\x7F\x9B\xE2"));
    }
}

TEST(a_terminal_shows_progress_and_ctrl_c_prints_the_best_so_far) {
    MadeUp made_up = problems_roster(1, 3100, 0);
    write_mods("m.json", &made_up, NULL);
    problems_free(&made_up);
    const char *weights = "Toon,Priority,Speed,Speed %,Health %,Potency %,Offense %\n";
    for (int toon = 0; toon < 310; toon++) {
        weights = sandbox_format("%st%d,%d,5,%d,%d,%d,%d\n", weights, toon, 1 + toon % 17, toon % 7, toon % 5,
                                 toon % 11, toon % 13);
    }
    sandbox_write("w.csv", weights);
    Terminal *terminal = terminal_start(
        80, 24, (Launch){.words = WORDS("optimize", "m.json", "--weights", "w.csv", "--time", "1000")});
    TERMINAL_UNTIL(terminal,
                   terminal_shows(terminal, "Ctrl-C stops here") && !terminal_shows(terminal, "score 0.00"));
    terminal_send(terminal, "\003");
    assert_int_equal(terminal_wait_exit(terminal), 0);
    assert_contains(terminal_output(terminal), "Interrupted after");
    assert_true(terminal_shows(terminal, " credits: score 0.00 -> "));
}

TEST(an_independent_scorer_accepts_the_results_for_real_inventories) {
    if (!problems_have_references() ||
        process_run((Launch){.program = "python3", .words = WORDS("-V"), .no_shim = true}).status != 0) {
        skip();
    }
    for (int i = 0; i < REFERENCE_COUNT; i++) {
        const char *mods = sandbox_format("%s/%s", REFERENCE_FOLDER, REFERENCES[i].inventory);
        const char *weights = sandbox_format("%s/%s", REFERENCE_FOLDER, REFERENCES[i].weights);
        sandbox_write("r.json", PAYDIRT("optimize", mods, "--weights", weights, "--json", "--gap", "1",
                                        "--move-cost", "0", "--time", "50")
                                    .out);
        const char *scorer = REFERENCE_FOLDER "/score.py";
        assert_run(process_run((Launch){.program = "python3",
                                        .words = WORDS(scorer, mods, weights, "r.json"),
                                        .no_shim = true}),
                   0, ".");
    }
    const char *larger = sandbox_format("%s/%s", REFERENCE_FOLDER, REFERENCES[1].inventory);
    const char *weights = sandbox_format("%s/%s", REFERENCE_FOLDER, REFERENCES[0].weights);
    const json_t *filtered =
        result_of(PAYDIRT("optimize", larger, "--weights", weights, "--json", "--time", "50", "--min-pips",
                          "5", "--min-level", "15", "--with-stat", "Speed", "--move-cost", "0"));
    assert_near(result_number(filtered, "score"), REFERENCES[0].best_known, 0.0005);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_example_is_solved_and_explained),
        SANDBOXED(following_the_moves_gives_the_assignment),
        SANDBOXED(the_options_change_the_problem),
        SANDBOXED(filtered_mods_stay_put_and_count_for_nothing),
        SANDBOXED(only_the_toons_in_the_weights_are_outfitted),
        SANDBOXED(written_weights_are_the_default_and_replace_no_file),
        SANDBOXED(bad_arguments_and_files_are_named),
        SANDBOXED(no_control_character_reaches_the_terminal),
        SANDBOXED(a_terminal_shows_progress_and_ctrl_c_prints_the_best_so_far),
        SANDBOXED(an_independent_scorer_accepts_the_results_for_real_inventories),
    };
    return cmocka_run_group_tests_name("optimize", tests, NULL, NULL);
}
