/* What `paydirt optimize` prints. */
#ifndef PAYDIRT_CLI_OPTIMIZE_REPORT_H
#define PAYDIRT_CLI_OPTIMIZE_REPORT_H

#include "cli/optimize/job.h"
#include "mods/optimiser.h"

typedef enum { STOP_OPTIMAL, STOP_GAP, STOP_TIME, STOP_INTERRUPT, STOP_COUNT } Stop;

typedef struct {
    Outfit outfit;
    Stop stop;
    double seconds;
} Result;

void report_for_people(const Job *job, const Result *result);
void report_as_json(const Job *job, const Result *result);

#endif
