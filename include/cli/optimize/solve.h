/* Runs the optimiser by the clock, with its progress on a terminal, until --time, --gap or Ctrl-C. */
#ifndef PAYDIRT_CLI_OPTIMIZE_SOLVE_H
#define PAYDIRT_CLI_OPTIMIZE_SOLVE_H

#include "cli/args.h"
#include "mods/optimiser.h"

typedef enum { STOP_OPTIMAL, STOP_GAP, STOP_TIME, STOP_INTERRUPT, STOP_COUNT } Stop;

typedef struct {
    Outfit outfit; /* its arrays are the result's own */
    Stop stop;
    bool tried_all; /* false where it stopped before it had tried every restriction */
    double seconds;
    double move_cost;
    bool sought_fewer_moves; /* then the next two are of the best result with no move cost */
    double free_score;
    int free_move_count;
} Result;

Result solve(const Problem *problem, const Args *args);
void result_free(Result *result);

#endif
