/* What `paydirt optimize` says on standard error before it starts. */
#ifndef PAYDIRT_CLI_OPTIMIZE_NOTES_H
#define PAYDIRT_CLI_OPTIMIZE_NOTES_H

#include "cli/optimize/job.h"

/* What the readers had to say. */
void notes_on_files(const Job *job, const Args *args);
/* What may not be as the user meant it. */
void notes_on_problem(const Job *job);

#endif
