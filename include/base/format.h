/* Numbers and durations as a player reads them. Results come by value: `format_money(x, n).text`. */
#ifndef PAYDIRT_BASE_FORMAT_H
#define PAYDIRT_BASE_FORMAT_H

typedef enum { NOTATION_SHORT, NOTATION_SCIENTIFIC, NOTATION_ENGINEERING, NOTATION_COUNT } Notation;

/* The first amount that has no short name, and takes an exponent in any notation. */
#define FIRST_UNNAMED_AMOUNT 1e27

typedef struct {
    char text[32];
} Label;

/* Three significant digits, at most 7 characters: 0.1, 9.6, 118, 12.3M, 1.23e45, 123e297. */
Label format_amount(double amount, Notation notation);
Label format_money(double amount, Notation notation);
/* What is owned never rounds up, and a price never down: whoever seems to have enough, has. */
Label format_amount_owned(double amount, Notation notation);
Label format_money_owned(double amount, Notation notation);
Label format_amount_price(double amount, Notation notation);
Label format_money_price(double amount, Notation notation);
/* For files: it reads back as the very same number, and is short where it can be. */
Label format_exact(double number);
/* The ending of a regular noun, for "%d rig%s". */
const char *format_plural(double count);
/* From a fraction: 0.015 is "1.5%". */
Label format_percent(double fraction);
/* The two largest units: "32s", "4m 10s", "3h 5m", "2d 4h". Infinity is "never". */
Label format_duration(double seconds);
/* One unit, at most 5 characters, for columns: "32s", "41m", "3.1h", "12d". */
Label format_duration_short(double seconds);

#endif
