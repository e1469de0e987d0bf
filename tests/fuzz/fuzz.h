/* A fuzz target is fuzz_NAME.c, with its seeds and past findings in corpus/NAME/. `make fuzz` links it with
 * libFuzzer, and `make check` with replay.c. */
#ifndef PAYDIRT_TESTS_FUZZ_FUZZ_H
#define PAYDIRT_TESTS_FUZZ_FUZZ_H

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define FUZZ_REQUIRE(condition) fuzz_require(condition, #condition)

static inline void fuzz_require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", condition);
        abort();
    }
}

/* A refusal says something, and nothing that a terminal would obey. */
static inline void fuzz_check_error(const Error *error) {
    Error clean = *error;
    text_sanitize(clean.message);
    FUZZ_REQUIRE(error->message[0] != '\0' && strcmp(clean.message, error->message) == 0);
}

#endif
