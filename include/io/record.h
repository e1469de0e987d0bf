/* A record to JSON and back, by its table of fields. */
#ifndef PAYDIRT_IO_RECORD_H
#define PAYDIRT_IO_RECORD_H

#include "game/model/fields.h"
#include "io/json.h"

#include <stdio.h>

/* Prints each field as `,\n "name": value`, to follow a member that the caller has printed.
 * It makes no tree, which for a late game would double the memory of the process. */
void record_write(FILE *out, const FieldList *fields, const void *record, const Content *content);

/* Reads over a record that holds its defaults. Faults go to the document.
 * Returns how many ids it left out because the content has no such row. */
int record_read(Node object, int format, const FieldList *fields, void *record, const Content *content);

#endif
