#include "base/format.h"

#include "base/text.h"

#include "base/common.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, YEAR = 365 * DAY };

typedef enum { ROUND_NEAREST, ROUND_DOWN, ROUND_UP } Rounding;

/* Few can read the names past these, so scientific notation takes over. */
static const char *const SHORT_NAMES[] = {"", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp"};

/* A price that arithmetic left a hair over a round figure is that figure. */
static const double PRICE_NOISE = 1e-14;

PRINTF_LIKE(1, 2) static Label label_printf(const char *format, ...) {
    Label label;
    PRINT_ARGUMENTS(label.text, sizeof label.text, 0, format);
    return label;
}

/* digits × 10^(exponent - count + 1), where `digits` has `count` figures. */
typedef struct {
    int digits, count, exponent;
} Decimal;

static double decimal_value(Decimal decimal) {
    return strtod(label_printf("%de%d", decimal.digits, decimal.exponent - decimal.count + 1).text, NULL);
}

/* printf and strtod are exact, where pow and log10 would misplace round figures. */
static Decimal round_to(double size, int count, Rounding rounding) {
    const int least = count == 3 ? 100 : 10;
    const Label shown = label_printf("%.*e", count - 1, size);
    Decimal decimal = {(int)lround(strtod(label_printf("%.*s", count + 1, shown.text).text, NULL) * least),
                       count, (int)strtol(shown.text + count + 2, NULL, 10)};
    if (rounding == ROUND_DOWN && decimal_value(decimal) > size && --decimal.digits < least) {
        return (Decimal){10 * least - 1, count, decimal.exponent - 1};
    }
    if (rounding == ROUND_UP && decimal_value(decimal) < size * (1 - PRICE_NOISE) &&
        ++decimal.digits == 10 * least) {
        return (Decimal){least, count, decimal.exponent + 1};
    }
    return decimal;
}

static Label format_size(double size, Notation notation, Rounding rounding) {
    enum { WIDE_EXPONENT = 100 };
    if (!isfinite(size)) {
        return label_printf("%g", size);
    }
    if (size < 1e-4) {
        return rounding == ROUND_UP && size > 0 ? (Label){"0.0001"} : (Label){"0"};
    }
    Decimal decimal = round_to(size, size < 1 ? 2 : 3, rounding);
    decimal = decimal.exponent < WIDE_EXPONENT ? decimal : round_to(size, 2, rounding);
    /* Without names, a few thousand reads better in full. */
    if (decimal.exponent < (notation == NOTATION_SHORT ? 3 : 5)) {
        return label_printf("%g", decimal_value(decimal));
    }
    const int exponent = decimal.exponent;
    const bool named = notation == NOTATION_SHORT && exponent / 3 < COUNT_OF(SHORT_NAMES);
    decimal.exponent = named || notation == NOTATION_ENGINEERING ? exponent % 3 : 0;
    const Label digits =
        label_printf("%.*f", int_max(0, decimal.count - 1 - decimal.exponent), decimal_value(decimal));
    return named ? label_printf("%s%s", digits.text, SHORT_NAMES[exponent / 3])
                 : label_printf("%se%d", digits.text, exponent - decimal.exponent);
}

static Label format_signed(const char *unit, double amount, Notation notation, Rounding rounding) {
    return label_printf("%s%s%s", amount <= -1e-4 ? "-" : "", unit,
                        format_size(fabs(amount), notation, rounding).text);
}

Label format_amount(double amount, Notation notation) {
    return format_signed("", amount, notation, ROUND_NEAREST);
}

Label format_amount_owned(double amount, Notation notation) {
    return format_signed("", amount, notation, ROUND_DOWN);
}

Label format_amount_price(double amount, Notation notation) {
    return format_signed("", amount, notation, ROUND_UP);
}

Label format_money(double amount, Notation notation) {
    return format_signed("$", amount, notation, ROUND_NEAREST);
}

Label format_money_owned(double amount, Notation notation) {
    return format_signed("$", amount, notation, ROUND_DOWN);
}

Label format_money_price(double amount, Notation notation) {
    return format_signed("$", amount, notation, ROUND_UP);
}

Label format_exact(double number) {
    const Label label = label_printf("%.15g", number);
    return strtod(label.text, NULL) == number ? label : label_printf("%.17g", number);
}

const char *format_plural(double count) {
    return count == 1 ? "" : "s";
}

Label format_percent(double fraction) {
    return label_printf("%s%%", format_amount(fraction * 100, NOTATION_SHORT).text);
}

typedef struct {
    int seconds;
    char letter;
} Unit;

static const Unit UNITS[] = {{YEAR, 'y'}, {DAY, 'd'}, {HOUR, 'h'}, {MINUTE, 'm'}, {1, 's'}};

static const Unit *largest_unit(double seconds) {
    const Unit *unit = UNITS;
    while (unit->seconds > 1 && seconds < unit->seconds) {
        unit++;
    }
    return unit;
}

static Label endless(double seconds) {
    return seconds < INFINITY ? (Label){"ages"} : (Label){"never"};
}

Label format_duration(double seconds) {
    if (!(seconds < 999.0 * YEAR)) {
        return endless(seconds);
    }
    const long long whole = seconds > 0 ? (long long)ceil(seconds - 1e-6) : 0;
    const Unit *unit = largest_unit((double)whole);
    const long long rest = unit->seconds > 1 ? whole % unit->seconds / unit[1].seconds : 0;
    return rest > 0 ? label_printf("%lld%c %lld%c", whole / unit->seconds, unit->letter, rest, unit[1].letter)
                    : label_printf("%lld%c", whole / unit->seconds, unit->letter);
}

Label format_duration_short(double seconds) {
    if (!(seconds < 999.0 * YEAR)) {
        return endless(seconds);
    }
    const double whole = seconds > 0 ? ceil(seconds - 1e-6) : 0;
    /* 59 minutes and 45 seconds would round to 60m. */
    const Unit *unit = largest_unit(whole >= HOUR - 30 ? fmax(whole, HOUR) : whole);
    const double count = fabs(whole) / unit->seconds;
    const int decimals = unit->seconds >= HOUR && count < 9.95 ? 1 : 0;
    return label_printf("%.*f%c", decimals, count, unit->letter);
}
