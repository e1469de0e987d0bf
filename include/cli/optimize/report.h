/* What `paydirt optimize` prints. */
#ifndef PAYDIRT_CLI_OPTIMIZE_REPORT_H
#define PAYDIRT_CLI_OPTIMIZE_REPORT_H

#include "cli/optimize/solve.h"

/* Before the search, on standard error: what the readers had to say, and what may not be as it was meant. */
void notes_on_files(const Job *job, const Args *args);
void notes_on_problem(const Job *job);

/* Something that was asked for and is not met, enforced or not. */
typedef struct {
    int toon; /* NO_TOON for a setting of the whole backup */
    Text restriction;
    const Limit *limit; /* NULL unless it is one */
    bool is_enforced;
} Unmet;

typedef struct {
    Unmet *all; /* the caller frees it */
    int count;
} UnmetList;

/* A limit refers to a toon as its cell does, or else `by_name`. */
UnmetList summary_list_unmet(const Job *job, const Loadout *loadouts, bool by_name);
/* The report's first lines and its last: the gain, the moves, what is not met, and how sure it is. */
void summary_print_opening(const Job *job, const Result *result, const UnmetList *unmet);
void summary_print_closing(const Job *job, const Result *result, const UnmetList *unmet);

void report_for_people(const Job *job, const Result *result, const UnmetList *unmet);
void report_as_json(const Job *job, const Result *result, const UnmetList *unmet);

#endif
