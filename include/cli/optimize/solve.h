/* Runs the optimiser by the clock, with its progress on a terminal, until --time, --gap or Ctrl-C. */
#ifndef PAYDIRT_CLI_OPTIMIZE_SOLVE_H
#define PAYDIRT_CLI_OPTIMIZE_SOLVE_H

#include "cli/optimize/job.h"
#include "mods/optimiser.h"

/* The trade whose gain the report tells of, as a share. */
#define SAMPLE_TRADE 0.02

typedef enum { STOP_OPTIMAL, STOP_GAP, STOP_UNPROVEN, STOP_TIME, STOP_INTERRUPT, STOP_COUNT } Stop;

typedef struct {
    Outfit outfit; /* its arrays are the result's own */
    Stop stop;
    bool tried_all; /* false where it stopped before it had tried every toon and restriction */
    double seconds;
    double move_cost;
    /* Then the bound, the stop and the next two are of the best result with no thought of moves. */
    bool spares_moves;
    double free_score;
    int free_move_count;
    bool tried_trade;
    double traded_score, traded_gap; /* at SAMPLE_TRADE */
} Result;

Result solve(const Job *job, const Args *args);
void result_free(Result *result);

#endif
