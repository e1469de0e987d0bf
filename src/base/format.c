#include "base/format.h"

#include "base/common.h"
#include "base/text.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, YEAR = 365 * DAY };

/* Past the last of these, short names give way to scientific notation. None starts with a capital O,
 * which would read as a zero. */
static const char *const SHORT_NAMES[] = {"",    "K",   "M",   "B",   "T",   "Qa",  "Qi",  "Sx",
                                          "Sp",  "oc",  "No",  "Dc",  "UDc", "DDc", "TDc", "QaD",
                                          "QiD", "SxD", "SpD", "ocD", "NoD", "Vg"};

Label format_amount(double amount, Notation notation) {
    Label label;
    const double size = fabs(amount);
    if (!(size >= 999.5) || isinf(size)) {
        text_format(label.text, sizeof label.text, size < 1 ? "%.2g" : "%.3g", size < 1e-4 ? 0 : amount);
        return label;
    }
    /* Rounding first, through printf, is what keeps 999,950 from showing as 1000K. */
    const int digits = size < 9.995e99 ? 3 : 2;
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.*e", digits - 1, size);
    rounded[digits + 1] = '\0';
    const double mantissa = copysign(strtod(rounded, NULL), amount);
    const int exponent = (int)strtol(rounded + digits + 2, NULL, 10);
    const bool named = notation == NOTATION_SHORT && exponent / 3 < COUNT_OF(SHORT_NAMES);
    const int shift = named || notation == NOTATION_ENGINEERING ? exponent % 3 : 0;
    text_format(label.text, sizeof label.text, "%.*f", int_max(0, digits - 1 - shift),
                mantissa * pow(10, shift));
    if (named) {
        text_append(label.text, sizeof label.text, "%s", SHORT_NAMES[exponent / 3]);
    } else {
        text_append(label.text, sizeof label.text, "e%d", exponent - shift);
    }
    return label;
}

Label format_money(double amount, Notation notation) {
    Label label;
    text_format(label.text, sizeof label.text, "%s$%s", amount < 0 ? "-" : "",
                format_amount(fabs(amount), notation).text);
    return label;
}

Label format_percent(double fraction) {
    Label label;
    text_format(label.text, sizeof label.text, "%s%%", format_amount(fraction * 100, NOTATION_SHORT).text);
    return label;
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
    Label label;
    const long long whole = seconds > 0 ? (long long)ceil(seconds - 1e-6) : 0;
    const Unit *unit = largest_unit((double)whole);
    text_format(label.text, sizeof label.text, "%lld%c", whole / unit->seconds, unit->letter);
    if (unit->seconds > 1 && whole % unit->seconds >= unit[1].seconds) {
        text_append(label.text, sizeof label.text, " %lld%c", whole % unit->seconds / unit[1].seconds,
                    unit[1].letter);
    }
    return label;
}

Label format_duration_short(double seconds) {
    if (!(seconds < 999.0 * YEAR)) {
        return endless(seconds);
    }
    Label label;
    const double whole = seconds > 0 ? ceil(seconds - 1e-6) : 0;
    /* 59 minutes and 45 seconds would round to 60m. */
    const Unit *unit = largest_unit(whole >= HOUR - 30 ? fmax(whole, HOUR) : whole);
    const double count = fabs(whole) / unit->seconds;
    const int decimals = unit->seconds >= HOUR && count < 9.95 ? 1 : 0;
    text_format(label.text, sizeof label.text, "%.*f%c", decimals, count, unit->letter);
    return label;
}
