/* Text as editors and spreadsheets save it, turned into plain UTF-8. */
#ifndef PAYDIRT_IO_ENCODING_H
#define PAYDIRT_IO_ENCODING_H

#include "io/file.h"

/* What to tell the user, after the file's name, where `assumed_1252` is set. */
#define ENCODING_WARNING "not UTF-8, so read as Windows-1252; if names look wrong, save it as UTF-8"

/* Reads what a byte-order mark names, or else UTF-8, or failing that Windows-1252. The result
 * has no mark and no NUL inside. The error, for what is not text, does not name a file. */
bool encoding_to_utf8(const char *data, size_t size, Bytes *text, bool *assumed_1252, Error *error);

#endif
