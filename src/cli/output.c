#include "cli/output.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

/* jansson has one precision for all numbers, and at 17 digits 0.1 reads 0.10000000000000001. */
static void print_real(double number) {
    char text[32];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) {
            break;
        }
    }
    fputs(text, stdout);
}

static void print_value(json_t *value);

static void print_object(json_t *object) {
    putchar('{');
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        json_t *key = json_string(json_object_iter_key(at));
        fputs(at == json_object_iter(object) ? "" : ", ", stdout);
        print_value(key);
        fputs(": ", stdout);
        print_value(json_object_iter_value(at));
        json_decref(key);
    }
    putchar('}');
}

static void print_value(json_t *value) {
    if (json_is_real(value)) {
        print_real(json_real_value(value));
    } else if (json_is_object(value)) {
        print_object(value);
    } else if (json_is_array(value)) {
        putchar('[');
        for (size_t i = 0; i < json_array_size(value); i++) {
            fputs(i == 0 ? "" : ", ", stdout);
            print_value(json_array_get(value, i));
        }
        putchar(']');
    } else {
        /* As ASCII, so that no control character from a name reaches the terminal. */
        json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    }
}

void output_json(json_t *value) {
    print_value(value);
    putchar('\n');
    json_decref(value);
}
