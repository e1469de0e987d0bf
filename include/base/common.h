/* Small macros that every layer uses. */
#ifndef PAYDIRT_BASE_COMMON_H
#define PAYDIRT_BASE_COMMON_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

#endif
