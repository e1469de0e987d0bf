#include "cli/output.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

/* jansson has one precision for all numbers, and at 17 digits 0.1 reads 0.10000000000000001. So those are for
 * where 15 would change a number. As ASCII, no control character from a name reaches the terminal. */
void output_json(json_t *value) {
    char *text = json_dumps(value, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(DBL_DIG));
    json_t *read_back = json_loads(text, 0, NULL);
    const size_t digits = json_equal(value, read_back) ? DBL_DIG : DBL_DECIMAL_DIG;
    json_dumpf(value, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(digits));
    putchar('\n');
    free(text);
    json_decref(read_back);
    json_decref(value);
}
