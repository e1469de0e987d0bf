/* The problem that the files and options of `paydirt optimize` describe. */
#ifndef PAYDIRT_CLI_OPTIMIZE_JOB_H
#define PAYDIRT_CLI_OPTIMIZE_JOB_H

#include "cli/args.h"
#include "io/inventory.h"
#include "io/weights.h"

typedef struct {
    Inventory inventory;
    Weights weights;
    const char *weights_path; /* NULL for the default */
    NameList names;           /* by toon: those of the weights in their order, then the other wearers */
    Toon *toons;
    bool *usable;
    int usable_count;
    Problem problem;
} Job;

/* Warns on standard error. Call job_free either way. */
ExitStatus job_prepare(Job *job, const Args *args, Error *error);
void job_free(Job *job);

#endif
