/* The problem that the files and options of `paydirt optimize` describe. */
#ifndef PAYDIRT_CLI_OPTIMIZE_JOB_H
#define PAYDIRT_CLI_OPTIMIZE_JOB_H

#include "cli/args.h"
#include "io/swgoh/exports.h"
#include "mods/moves.h"

typedef enum { WEIGHTS_DEFAULT, WEIGHTS_FROM_FILE, WEIGHTS_FROM_TARGETS } WeightsSource;

typedef struct {
    Inventory inventory;
    Weights weights;
    WeightsSource source;
    NameList ids; /* by toon: those of the weights in their order, then the other wearers */
    Name *names;  /* by toon, as the next is; a name may be the id */
    Toon *toons;
    bool *usable;
    int usable_count;
    double trade; /* the share that a toon may fall below its score in strict order; 1 for no order */
    Problem problem;
} Job;

/* Reads the inventories and the weights, and no more. Call job_free either way. */
ExitStatus job_read(Job *job, const Args *args, Error *error);
/* That, and all the rest. */
ExitStatus job_prepare(Job *job, const Args *args, Error *error);
void job_free(Job *job);

/* `row` is NULL for a toon that is not in the weights. */
Toon job_toon(const Character *character, const ToonWeights *row);

/* Whether it is in the weights. */
bool job_outfits(const Job *job, int toon);
/* The UPGRADE_ bits of what is to be done to the mod before it counts as it does on that toon. They are 0 for
 * NO_MOD or NO_TOON. */
unsigned job_upgrades(const Job *job, int toon, int mod);
/* Of the whole loadout with its upgrades, whether or not it counts for the score. NULL is what is worn, as it
 * is. */
StatTotals job_totals(const Job *job, int toon, const Loadout *loadout);
/* What it costs to take off every mod that these moves take from its wearer. */
int job_credits(const Job *job, const Outfit *outfit);

#endif
