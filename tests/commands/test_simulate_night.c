/* `simulate --game night`. */
#include "support/process.h"

TEST(it_reports_the_shares_and_a_seed_replays) {
    const char *json =
        PAYDIRT("simulate", "--game", "night", "--skill", "careless", "--count", "300", "--json").out;
    assert_exactly(json_figure(json, "count"), 300);
    assert_between(json_figure(json, "cleared"), 0, 0.05);
    assert_between(json_figure(json, "lost_first_round"), 0.01, 0.1);
    assert_between(json_figure(json, "paying_pulls"), 0.5, 0.95);
    assert_between(json_figure(json, "mean_pay"), 0.2, 1.5);
    const Run first = PAYDIRT("simulate", "--game", "night", "--count", "5", "--seed", "3");
    assert_run(first, 0, "The careful player, for 5 nights");
    assert_string_equal(PAYDIRT("simulate", "--game", "night", "--count", "5", "--seed", "3").out, first.out);
    assert_string_not_equal(PAYDIRT("simulate", "--game", "night", "--count", "5", "--seed", "4").out,
                            first.out);
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOXED(it_reports_the_shares_and_a_seed_replays)};
    return cmocka_run_group_tests_name("simulate a night", tests, NULL, NULL);
}
