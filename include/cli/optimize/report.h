/* What `paydirt optimize` prints. */
#ifndef PAYDIRT_CLI_OPTIMIZE_REPORT_H
#define PAYDIRT_CLI_OPTIMIZE_REPORT_H

#include "cli/optimize/job.h"
#include "cli/optimize/solve.h"

void report_for_people(const Job *job, const Result *result);
/* Its first lines and its last: the gain, the moves, what is not met, and how sure it is. */
void report_opening(const Job *job, const Result *result);
void report_closing(const Job *job, const Result *result);

void report_as_json(const Job *job, const Result *result);

#endif
