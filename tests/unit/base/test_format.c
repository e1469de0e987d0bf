#include "base/format.h"
#include "base/rng.h"
#include "support/check.h"

#include <stdlib.h>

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

TEST(late_amounts_take_exponents) {
    assert_string_equal(format_amount(0.999 * FIRST_UNNAMED_AMOUNT, NOTATION_SHORT).text, "999Sp");
    assert_string_equal(format_amount(FIRST_UNNAMED_AMOUNT, NOTATION_SHORT).text, "1.00e27");
    assert_string_equal(format_money(1.8e47, NOTATION_SHORT).text, "$1.80e47");
}

TEST(what_is_owned_rounds_down_and_a_price_up) {
    assert_string_equal(format_money_owned(3.996e9, NOTATION_SHORT).text, "$3.99B");
    assert_string_equal(format_money_price(3.991e9, NOTATION_SHORT).text, "$4.00B");
    assert_string_equal(format_amount_owned(999.9, NOTATION_SHORT).text, "999");
    assert_string_equal(format_amount_price(999.1, NOTATION_SHORT).text, "1.00K");
    assert_string_equal(format_amount_owned(4e30, NOTATION_SHORT).text, "4.00e30");
    assert_string_equal(format_amount_price(4e30, NOTATION_SHORT).text, "4.00e30");
    assert_string_equal(format_amount_price(100 * 1.1, NOTATION_SHORT).text, "110");
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 30000; i++) {
        const double amount = pow(10, rng_between(&rng, -3, 300));
        const Notation notation = i % 2 == 0 ? NOTATION_SCIENTIFIC : NOTATION_ENGINEERING;
        assert_between(strtod(format_amount_owned(amount, notation).text, NULL), amount / 1.1, amount);
        assert_between(strtod(format_amount_price(amount, notation).text, NULL), amount, amount * 1.1);
    }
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
        cmocka_unit_test(late_amounts_take_exponents),
        cmocka_unit_test(what_is_owned_rounds_down_and_a_price_up),
        cmocka_unit_test(every_amount_fits_its_column),
        cmocka_unit_test(durations_show_their_largest_units),
    };
    return cmocka_run_group_tests_name("format", tests, NULL, NULL);
}
