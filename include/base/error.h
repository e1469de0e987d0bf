/* A failure's cause, in words for the person who has to mend it. */
#ifndef PAYDIRT_BASE_ERROR_H
#define PAYDIRT_BASE_ERROR_H

#include "base/common.h"

#include <stdbool.h>

typedef struct {
    char message[768]; /* always safe to print: see text_sanitize */
} Error;

/* Both return false, so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts "<place>: " before the message. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
