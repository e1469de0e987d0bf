/* Text as editors and spreadsheets save it, turned into plain UTF-8. */
#ifndef PAYDIRT_IO_ENCODING_H
#define PAYDIRT_IO_ENCODING_H

#include "io/file.h"

/* Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark, and takes anything else for
 * Windows-1252. The result is valid UTF-8 with no mark and no NUL inside. Line ends stay as they are.
 * The error, for what is not text, does not name a file. */
bool encoding_to_utf8(const char *data, size_t size, Bytes *text, Error *error);

#endif
