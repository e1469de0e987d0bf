/* The machine as it stands for one pull: every clause in force, and the terms that follow from them. */
#ifndef PAYDIRT_NIGHT_MACHINE_H
#define PAYDIRT_NIGHT_MACHINE_H

#include "night/night.h"

enum { MAX_LIVE_CLAUSES = (MAX_CHARM_SLOTS + MAX_STANDING_RULES + 2 + NIGHT_LEVELS) * MAX_CLAUSES };

typedef struct {
    const Clause *clause;
    const Entry *source;
    int slot; /* of the charm, or NIGHT_NONE */
    int growth;
} LiveClause;

/* It points into the night and the content, and is good until the night changes. */
typedef struct {
    const NightContent *content;
    const Night *night;
    /* Sorted by kind, the house's first. A charm's factors stand with CLAUSE_ADD, to keep the charms' order.
     */
    LiveClause clauses[MAX_LIVE_CLAUSES];
    int starts[CLAUSE_KIND_COUNT + 1]; /* where each kind begins */
    int stops[SYMBOL_COUNT];
    double prizes[PAY_LINE_COUNT];
    BitSet counts_as[SYMBOL_COUNT]; /* what each symbol is taken for, but for a wild diamond */
    bool wild;
    Symbol wanted; /* on this pull */
    double mark;
    int pulls, respins, nudges; /* in the round, as of this pull */
    int most_held;
} NightMachine;

/* How the reels came to stand, and what the round has left to change them with. */
typedef struct {
    int respun; /* reels in the last respin, or 0 */
    int respins_left, nudges_left;
} Spins;

/* What the gauges of the reels read. */
typedef struct {
    Reels reels;
    int gilded, wanted; /* reels */
    Spins spins;
    PayLine line;
    double chips;
} Showing;

#define FOR_EACH_CLAUSE(live, machine, kind)                                      \
    for (const LiveClause *(live) = (machine)->clauses + (machine)->starts[kind]; \
         (live) < (machine)->clauses + (machine)->starts[(kind) + 1]; (live)++)

NightMachine machine_of(const NightContent *content, const Night *night);
/* The set of gauges that are read by the clauses in force, of the kinds up to `last`. */
BitSet machine_gauges(const NightMachine *machine, ClauseKind last);
Spins machine_spins(const NightMachine *machine);
/* Counting the pull in hand, so at least 1. */
int machine_pulls_left(const NightMachine *machine);
/* The house rule that was drawn for the round, or NIGHT_NONE, also where a charm lifts it. */
int night_rule_in_force(const NightContent *content, const Night *night, int round);
/* The slot of the charm whose clauses the one in this slot has: its own, or the one that it copies.
 * NIGHT_NONE where it has nothing to copy. */
int night_model_of(const NightContent *content, const Night *night, int slot);
/* The mark of any round of the night, with the charms that it has now. */
double night_mark(const NightContent *content, const Night *night, int round);
double night_line_prize(const NightContent *content, PayLine line, int raises);

/* `showing` is NULL away from a pull, and then the reels' gauges read 0. */
bool clause_holds(const NightMachine *machine, const LiveClause *live, const Showing *showing);
double clause_amount(const NightMachine *machine, const LiveClause *live, const Showing *showing);
/* The amount as a whole number, rounded toward 0. It is 0 where the clause does not hold. */
int clause_count(const NightMachine *machine, const LiveClause *live, const Showing *showing);
/* That, over all the clauses of a kind. */
int machine_count(const NightMachine *machine, ClauseKind kind, const Showing *showing);

#endif
