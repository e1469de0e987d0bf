#include "support/process.h"

#include <stdio.h>

TEST(mine_lists_each_ore_in_order) {
    assert_string_equal(PAYDIRT("mine", "1000", "--method", "pure").out, "iron 1000\ncopper 100\ngold 10\n");
    assert_string_equal(PAYDIRT("mine", "--json", "--method=pure", "50").out,
                        "[{\"type\": \"iron\", \"amount\": 50}, {\"type\": \"copper\", \"amount\": 5}, "
                        "{\"type\": \"gold\", \"amount\": 1}]\n");
    assert_string_equal(PAYDIRT("mine", "10", "--method", "pure", "--ore", "tin=0.25", "--ore", "salt=0").out,
                        "tin 3\nsalt 0\n");
    assert_false(sandbox_exists(SAVE));
}

TEST(mine_swings_once_at_random_unless_told_otherwise) {
    assert_run(PAYDIRT("mine"), 0, "iron 1\n");
    bool seen[2] = {false, false};
    for (int seed = 0; seed < 20; seed++) {
        const char *out = PAYDIRT("mine", "9", "--ore", "tin=0.5", "--seed", sandbox_format("%d", seed)).out;
        const bool paid = strcmp(out, "tin 0\n") != 0;
        assert_string_equal(out, paid ? "tin 9\n" : "tin 0\n");
        seen[paid] = true;
    }
    assert_true(seen[0] && seen[1]);
}

TEST(a_seed_repeats_the_rolls) {
    const char *first = PAYDIRT("mine", "1e12", "--method", "batch", "--seed", "7").out;
    assert_string_equal(first, PAYDIRT("mine", "1e12", "--method", "batch", "--seed", "7").out);
    assert_string_not_equal(first, PAYDIRT("mine", "1e12", "--method", "batch", "--seed", "8").out);
    assert_string_not_equal(first, PAYDIRT("mine", "1e12", "--method", "batch").out);
}

TEST(an_ore_s_name_stays_text) {
    assert_string_equal(PAYDIRT("mine", "--ore", "%n\033[2J=1").out, "%n?[2J 1\n");
    assert_run(PAYDIRT("mine", "--json", "--ore", "a\"b=1"), 0, "\"a\\\"b\"");
}

TEST(a_spin_shows_its_symbols_and_their_prize) {
    for (int seed = 0; seed < 30; seed++) {
        const char *spin = PAYDIRT("slots", "--wild", "--seed", sandbox_format("%d", seed)).out;
        char symbols[3][4];
        assert_int_equal(sscanf(spin, "%3s %3s %3s", symbols[0], symbols[1], symbols[2]), 3);
        const Run score = PAYDIRT("slots", "score", symbols[0], symbols[1], symbols[2], "--wild");
        assert_string_equal(spin,
                            sandbox_format("%s %s %s\n%s", symbols[0], symbols[1], symbols[2], score.out));
    }
}

TEST(score_and_odds_print_the_figures) {
    assert_string_equal(PAYDIRT("slots", "score", "7", "7", "7").out, "$80\n");
    assert_string_equal(PAYDIRT("slots", "score", "7", "7", "7", "--json").out,
                        "{\"symbols\": [\"7\", \"7\", \"7\"], \"prize\": 80}\n");
    assert_string_equal(PAYDIRT("slots", "score", "7", "7", "dd", "--wild").out, "$160\n");
    assert_string_equal(PAYDIRT("slots", "odds", "--json").out,
                        "{\"return\": 0.538014, \"win_chance\": 0.098676}\n");
    assert_run(PAYDIRT("slots", "odds", "--wild"), 0, "0.934356");
    const Run run = PAYDIRT("slots", "odds", "--spins", "2000000", "--seed", "1", "--json");
    assert_near(json_figure(run.out, "simulated_return"), 0.538014, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(mine_lists_each_ore_in_order),
        SANDBOXED(mine_swings_once_at_random_unless_told_otherwise),
        SANDBOXED(a_seed_repeats_the_rolls),
        SANDBOXED(an_ore_s_name_stays_text),
        SANDBOXED(a_spin_shows_its_symbols_and_their_prize),
        SANDBOXED(score_and_odds_print_the_figures),
    };
    return cmocka_run_group_tests_name("mine and slots", tests, NULL, NULL);
}
