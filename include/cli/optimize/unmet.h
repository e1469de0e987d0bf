/* Whatever was asked for and is not met, enforced or not. */
#ifndef PAYDIRT_CLI_OPTIMIZE_UNMET_H
#define PAYDIRT_CLI_OPTIMIZE_UNMET_H

#include "cli/optimize/job.h"

typedef struct {
    int toon; /* NO_TOON for a setting of the whole backup */
    SettingText restriction;
    const Limit *limit; /* NULL unless it is one */
    bool is_enforced;
} Unmet;

typedef struct {
    Unmet *all; /* the caller frees it */
    int count;
} UnmetList;

/* A limit refers to a toon as its cell does, or else `by_name`. */
UnmetList unmet_list(const Job *job, const Loadout *loadouts, bool by_name);

#endif
