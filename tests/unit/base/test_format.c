#include "base/format.h"
#include "base/rng.h"
#include "support/check.h"

TEST(amounts_show_three_digits) {
    assert_string_equal(format_amount(0, NOTATION_SHORT).text, "0");
    assert_string_equal(format_amount(9.6, NOTATION_SHORT).text, "9.6");
    assert_string_equal(format_amount(118, NOTATION_SHORT).text, "118");
    assert_string_equal(format_amount(12.3e6, NOTATION_SHORT).text, "12.3M");
    assert_string_equal(format_amount(12.3e6, NOTATION_SCIENTIFIC).text, "1.23e7");
    assert_string_equal(format_amount(12.3e6, NOTATION_ENGINEERING).text, "12.3e6");
    assert_string_equal(format_money(-1500, NOTATION_SHORT).text, "-$1.50K");
    assert_string_equal(format_amount(1e300, NOTATION_SHORT).text, "1.0e300");
    assert_string_equal(format_percent(0.015).text, "1.5%");
}

TEST(rounding_up_moves_to_the_next_name) {
    assert_string_equal(format_amount(999950, NOTATION_SHORT).text, "1.00M");
    assert_string_equal(format_amount(999.7, NOTATION_SHORT).text, "1.00K");
    assert_string_equal(format_amount(999950, NOTATION_ENGINEERING).text, "1.00e6");
}

TEST(every_amount_fits_its_column) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 30000; i++) {
        const double amount = pow(10, rng_between(&rng, -6, 300));
        assert_in_range(strlen(format_amount(amount, (Notation)(i % NOTATION_COUNT)).text), 1, 7);
        assert_in_range(strlen(format_duration_short(amount).text), 2, 5);
    }
}

TEST(durations_show_their_largest_units) {
    assert_string_equal(format_duration(0).text, "0s");
    assert_string_equal(format_duration(250).text, "4m 10s");
    assert_string_equal(format_duration(36000).text, "10h");
    assert_string_equal(format_duration(INFINITY).text, "never");
    assert_string_equal(format_duration_short(11200).text, "3.1h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(amounts_show_three_digits),
        cmocka_unit_test(rounding_up_moves_to_the_next_name),
        cmocka_unit_test(every_amount_fits_its_column),
        cmocka_unit_test(durations_show_their_largest_units),
    };
    return cmocka_run_group_tests_name("format", tests, NULL, NULL);
}
