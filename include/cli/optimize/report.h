/* What `paydirt optimize` prints. */
#ifndef PAYDIRT_CLI_OPTIMIZE_REPORT_H
#define PAYDIRT_CLI_OPTIMIZE_REPORT_H

#include "cli/optimize/job.h"
#include "cli/optimize/solve.h"

void report_for_people(const Job *job, const Result *result);
void report_as_json(const Job *job, const Result *result);

#endif
