/* What own content may still name from an earlier version, so that the error can point to the upgrade step.
 */
#ifndef PAYDIRT_IO_CONTENT_GONE_H
#define PAYDIRT_IO_CONTENT_GONE_H

#include <stdbool.h>

typedef enum { GONE_FILE, GONE_TARGET, GONE_COUNT, GONE_KEY } GoneKind;

/* A format that takes the name. */
#define GONE_MESSAGE "'%s' is no longer in the game: docs/changelog.md says what to use instead"

bool content_is_gone(GoneKind kind, const char *name);

#endif
