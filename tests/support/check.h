/* cmocka, with the headers that it needs first, and assertions on doubles. */
#ifndef PAYDIRT_TESTS_CHECK_H
#define PAYDIRT_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

static inline void check_between(double value, double low, double high, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%.17g is not between %.17g and %.17g\n", value, low, high);
        _fail(file, line);
    }
}

static inline void check_near(double value, double expected, double margin, const char *file, int line) {
    check_between(value, expected - margin, expected + margin, file, line);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("\"%s\" is not in:\n%s\n", part, text != NULL ? text : "(nothing)");
        _fail(file, line);
    }
}

#define assert_between(value, low, high) check_between(value, low, high, __FILE__, __LINE__)
#define assert_near(value, expected, margin) check_near(value, expected, margin, __FILE__, __LINE__)
#define assert_exactly(value, expected) check_near(value, expected, 0, __FILE__, __LINE__)
/* Within a share of the expected value. */
#define assert_close(value, expected, share) assert_near(value, expected, fabs(expected) * (share))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

#endif
