/* Numbers as people and spreadsheets write them. */
#ifndef PAYDIRT_IO_DECIMAL_H
#define PAYDIRT_IO_DECIMAL_H

#include <stdbool.h>

typedef struct {
    double value;
    char mark;      /* the decimal mark: '.', ',' or 0 */
    bool ambiguous; /* the mark could also group thousands, as in 1,250 */
} Decimal;

/* Digits with a sign, a decimal point or comma and an exponent, each optional. Nothing else is a number. */
bool decimal_parse(const char *text, Decimal *decimal);

#endif
