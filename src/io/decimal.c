#include "io/decimal.h"

#include "io/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool decimal_parse(const char *text, Decimal *decimal) {
    static const char DIGITS[] = "0123456789";
    Name plain;
    if (!name_tidy(text, &plain)) {
        return false;
    }
    plain = name_key(plain.text); /* for its plain minus sign and its small e */
    char *digits = plain.text + (plain.text[0] == '+' || plain.text[0] == '-');
    const size_t whole = strspn(digits, DIGITS);
    *decimal = (Decimal){0};
    if (digits[whole] == '.' || digits[whole] == ',') {
        const char *fraction = digits + whole + 1;
        decimal->mark = digits[whole];
        decimal->ambiguous = whole >= 1 && whole <= 3 && digits[0] != '0' && strspn(fraction, DIGITS) == 3 &&
                             fraction[3] == '\0';
        digits[whole] = '.';
    }
    char *end;
    decimal->value = strtod(plain.text, &end);
    return end != plain.text && *end == '\0' && isfinite(decimal->value) &&
           plain.text[strspn(plain.text, "0123456789+-.e")] == '\0';
}
