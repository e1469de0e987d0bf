/* What each toon values: a CSV file with the columns Toon, Priority, and any others. */
#ifndef PAYDIRT_IO_SWGOH_WEIGHTS_H
#define PAYDIRT_IO_SWGOH_WEIGHTS_H

#include "io/file.h"
#include "io/swgoh/columns.h"

enum { WEIGHTS_MAX_MIB = 8, DEFAULT_SPEED_WEIGHT = 10, DEFAULT_OTHER_WEIGHT = 1 };

typedef struct {
    NameList toons;
    ToonWeights *rows;    /* by toon */
    NameList passed_over; /* the headings of columns of words */
    bool assumed_1252;
} Weights;

/* Call weights_free either way. Only weights_read names the file in its error. */
bool weights_parse(const char *data, size_t size, Weights *weights, Error *error);
bool weights_read(const char *path, Weights *weights, Error *error);

/* The toon must be new to them. All zero is an empty table. */
void weights_add(Weights *weights, const Name *toon, const ToonWeights *row);
/* At priority 1, with Speed first. */
void weights_add_default(Weights *weights, const Name *toon);
/* As CSV that weights_parse reads back the same. It has each column that is in use, and
 * `for_restrictions` adds empty ones for the usual restrictions. */
Bytes weights_format(const Weights *weights, bool for_restrictions);

void weights_free(Weights *weights);

#endif
