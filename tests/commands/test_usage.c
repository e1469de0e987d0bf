#include "cli/cli.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>

static void assert_wrong_usage(Run run, const char *named) {
    assert_run(run, 2, named);
    assert_contains(run.err, "--help");
    assert_string_equal(run.out, "");
    assert_false(sandbox_exists(SAVE));
}

TEST(a_bad_argument_is_named) {
    assert_wrong_usage(PAYDIRT("delve"), "'delve'");
    assert_wrong_usage(PAYDIRT("--sede", "5"), "'--sede'");
    assert_wrong_usage(PAYDIRT("--seed", "-1"), "'-1'");
    assert_wrong_usage(PAYDIRT("--seed", "18446744073709551616"), "'18446744073709551616'");
    assert_wrong_usage(PAYDIRT("--save"), "--save needs a value");
    assert_wrong_usage(PAYDIRT("status", "--save", "--json"), "--save needs a value");
    assert_wrong_usage(PAYDIRT("status", "--format", "{mony}"), "{mony}");
    assert_wrong_usage(PAYDIRT("status", "--format", "x", "--json"), "--json");
    assert_wrong_usage(PAYDIRT("status", "now"), "'now'");
    assert_wrong_usage(PAYDIRT("mine", "-5"), "'-5'");
    assert_wrong_usage(PAYDIRT("mine", "nan"), "'nan'");
    assert_wrong_usage(PAYDIRT("mine", "1.5"), "'1.5'");
    assert_wrong_usage(PAYDIRT("mine", "--method", "magic"), "'magic'");
    assert_wrong_usage(PAYDIRT("mine", "--ore", "tin=1.5"), "tin=1.5");
    assert_wrong_usage(PAYDIRT("mine", "--ore", "tin"), "NAME=CHANCE");
    assert_wrong_usage(PAYDIRT("mine", "--json=yes"), "--json takes no value");
    assert_wrong_usage(PAYDIRT("slots", "score", "7", "7"), "three symbols");
    assert_wrong_usage(PAYDIRT("slots", "score", "7", "7", "X"), "'X'");
    assert_wrong_usage(PAYDIRT("slots", "odds", "--spins", "0"), "'0'");
    assert_wrong_usage(PAYDIRT("restore"), "needs N");
    assert_wrong_usage(PAYDIRT("restore", "last"), "'last'");
    assert_wrong_usage(PAYDIRT("\033[2J"), "'?[2J'");
}

TEST(help_names_every_command_and_option_within_80_columns) {
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        const CliCommand *command = CLI_COMMANDS[i];
        const Run run = command->name[0] != '\0' ? PAYDIRT(command->name, "--help") : PAYDIRT("-h");
        assert_run(run, 0, "--save FILE");
        assert_run(PAYDIRT("--help"), 0, sandbox_format("\n  %s", command->name));
        for (int option = 0; option < command->option_count; option++) {
            assert_contains(run.out, command->options[option].name);
        }
        for (const char *line = run.out; *line != '\0'; line += strcspn(line, "\n") + 1) {
            assert_in_range(strcspn(line, "\n"), 0, 80);
        }
    }
}

TEST(options_may_stand_anywhere_in_either_spelling_but_only_in_full) {
    const char *expected = PAYDIRT("mine", "50", "--seed", "7", "--json").out;
    assert_contains(expected, "{");
    assert_string_equal(PAYDIRT("--seed", "7", "--json", "mine", "50").out, expected);
    assert_string_equal(PAYDIRT("--seed=7", "mine", "--json", "--", "50").out, expected);
    assert_string_equal(PAYDIRT("--json", "--seed=1", "--seed=7", "--", "mine", "50").out, expected);
    setenv("POSIXLY_CORRECT", "1", 1);
    assert_string_equal(PAYDIRT("mine", "50", "--seed", "7", "--json").out, expected);
    unsetenv("POSIXLY_CORRECT");
    assert_wrong_usage(PAYDIRT("mine", "--js"), "unknown option '--js'");
    assert_wrong_usage(PAYDIRT("mine", "-xyz"), "unknown option '-xyz'");
}

/* Memory runs out at one stage after another, until there is enough. */
TEST(out_of_memory_is_an_ordinary_failure) {
    enum { MODS = 20000, MOST_MIB = 400 };
    FILE *file = fopen("mods.json", "w");
    assert_non_null(file);
    for (int mod = 0; mod < MODS; mod++) {
        fprintf(
            file,
            "%s{\"id\": %d, \"slot\": 1, \"set\": 1, \"rarity\": 5, \"level\": 15, \"character\": \"%.0d\", "
            "\"primary_stat\": {\"stat_id\": 48, \"value\": 588}}",
            mod == 0 ? "{\"mods\": [" : ",", mod, mod < 400 ? mod : 0);
    }
    fputs("]}", file);
    fclose(file);
    Launch launch = {.words = WORDS("optimize", "mods.json", "--time", "0", "--json"), .memory_mib = 12};
    Run run = process_run(launch);
    for (; run.status != 0 && launch.memory_mib < MOST_MIB; run = process_run(launch)) {
        assert_run(run, 1, "out of memory");
        assert_string_equal(run.out, "");
        launch.memory_mib += 12;
    }
    assert_run(run, 0, "\"moves\"");
}

TEST(the_version_is_one_line) {
    assert_string_equal(PAYDIRT("--version").out, "paydirt " PAYDIRT_VERSION "\n");
}

TEST(the_game_itself_needs_a_terminal) {
    assert_run(process_run((Launch){0}), 1, "terminal");
    assert_false(sandbox_exists(SAVE));
}

TEST(output_that_cannot_be_written_is_a_failure) {
    const Launch launch = {.program = "sh", .words = WORDS("-c", "\"$0\" mine >&-", PAYDIRT_BINARY)};
    assert_run(process_run(launch), 1, "cannot write the output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(a_bad_argument_is_named),
        SANDBOXED(help_names_every_command_and_option_within_80_columns),
        SANDBOXED(options_may_stand_anywhere_in_either_spelling_but_only_in_full),
        SANDBOXED(out_of_memory_is_an_ordinary_failure),
        SANDBOXED(the_version_is_one_line),
        SANDBOXED(the_game_itself_needs_a_terminal),
        SANDBOXED(output_that_cannot_be_written_is_a_failure),
    };
    return cmocka_run_group_tests_name("usage", tests, NULL, NULL);
}
