/* What each toon values: a CSV file with the columns Toon, Priority, and any stats. */
#ifndef PAYDIRT_IO_WEIGHTS_H
#define PAYDIRT_IO_WEIGHTS_H

#include "io/file.h"
#include "io/names.h"

enum { WEIGHTS_MAX_MIB = 8, DEFAULT_SPEED_WEIGHT = 10, DEFAULT_OTHER_WEIGHT = 1 };

#define WEIGHT_MAX 1e9

typedef struct {
    double priority;
    double of[STAT_COUNT];
} ToonWeights;

typedef struct {
    NameList toons;
    ToonWeights *rows; /* by toon */
    bool assumed_1252;
} Weights;

/* After a failure there is nothing to free. Only weights_read names the file in its error. */
bool weights_parse(const char *data, size_t size, Weights *weights, Error *error);
bool weights_read(const char *path, Weights *weights, Error *error);

/* Equal priority, and Speed first. */
Weights weights_default(const NameList *toons);
/* As CSV that weights_parse reads back the same. */
Bytes weights_format(const Weights *weights);

void weights_free(Weights *weights);

#endif
