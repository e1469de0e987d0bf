#include "base/error.h"
#include "base/text.h"
#include "support/check.h"

TEST(controls_and_broken_bytes_become_question_marks) {
    char text[] = "a\x1b[2J\xc2\x9b\xff \xc3\xa9\xe2\x82";
    text_sanitize(text);
    assert_string_equal(text, "a?[2J?? \xc3\xa9??");
}

TEST(a_cut_never_splits_a_character) {
    char buffer[5];
    text_copy(buffer, sizeof buffer, "ab\xe2\x82\xac");
    assert_string_equal(buffer, "ab");
    text_append(buffer, sizeof buffer, "%d", 12345);
    assert_string_equal(buffer, "ab12");
}

TEST(an_error_names_its_place_and_is_safe_to_print) {
    Error error;
    assert_false(error_set(&error, "no such ore \"%s\"", "\x1b%s"));
    error_prefix(&error, "row %d", 3);
    assert_string_equal(error.message, "row 3: no such ore \"?%s\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_and_broken_bytes_become_question_marks),
        cmocka_unit_test(a_cut_never_splits_a_character),
        cmocka_unit_test(an_error_names_its_place_and_is_safe_to_print),
    };
    return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
