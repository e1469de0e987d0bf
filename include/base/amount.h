/* Amounts are doubles in [0, AMOUNT_MAX]: they saturate, and are never NaN. */
#ifndef PAYDIRT_BASE_AMOUNT_H
#define PAYDIRT_BASE_AMOUNT_H

#include <stdbool.h>

#define AMOUNT_MAX 1e300

static inline double amount_clamp(double value) {
    return value > 0 ? (value < AMOUNT_MAX ? value : AMOUNT_MAX) : 0;
}

static inline void amount_add(double *total, double change) {
    *total = amount_clamp(*total + change);
}

static inline double amount_times(double a, double b) {
    return amount_clamp(a * b);
}

/* A saturated price stands for a larger one, so nothing pays it. */
static inline bool amount_covers(double have, double price) {
    return price < AMOUNT_MAX && have >= price;
}

#endif
