#include "base/error.h"

#include "base/text.h"

bool error_set(Error *error, const char *format, ...) {
    PRINT_ARGUMENTS(error->message, sizeof error->message, 0, format);
    text_sanitize(error->message);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    char place[sizeof error->message];
    PRINT_ARGUMENTS(place, sizeof place, 0, format);
    return error_set(error, "%s: %s", place, cause.message);
}
