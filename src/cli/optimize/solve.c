#include "cli/optimize/solve.h"

#include "base/alloc.h"
#include "io/clock.h"
#include "mods/strict.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Without --time, the search takes the usual time, and goes on while the gap is wide. */
#define USUAL_SECONDS 2.0
#define MOST_SECONDS 30.0
#define WIDE_GAP 0.01
#define PROGRESS_SECONDS 0.1

/* Shares of the time that there is: where strict order ends if a trade follows, and where the search ends if
 * moves are to be spared. */
#define STRICT_SHARE 0.2
#define SEARCH_SHARE 0.5
#define LONG_SEARCH_SHARE 0.85

/* Shares of the score: what sparing moves may give up, and what a longer search might have added. */
#define SCORE_TO_SPARE 0.001
#define LIKELY_SHORTFALL 0.0001
#define TRY_GAP 0.0003 /* at which the try of a move cost ends */

/* A step is about a millisecond. Tries are measured in steps, so that they repeat exactly. */
enum { SEARCH_STEPS_PER_TRY_STEP = 5, LEAST_TRY_STEPS = 200, TRY_STEPS_PER_TOON = 2 };
enum { COST_TRIES = 8, COST_FACTOR = 4, SAMPLE_TRADE_STEPS = 1000 };

typedef struct {
    const Problem *problem;
    Strict *strict;
    Optimiser *optimiser; /* NULL while strict order is at work */
    double start;
    double seconds; /* for all of it */
    bool is_timed;  /* by --time */
    double gap;
    long steps;
    double next_progress;
    int progress_width;
} Run;

/* A search ends at `usual` where the gap is narrow, and at `last` in any case. */
typedef struct {
    double usual, last;
    long steps; /* 0 for any number */
} Deadline;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

static double seconds_of(const Run *run) {
    return clock_steady() - run->start;
}

/* Spaces wipe the last line, which needs nothing of the terminal. */
static void write_progress(Run *run, const char *text) {
    run->progress_width =
        int_max(run->progress_width, fprintf(stderr, "\r%-*s", run->progress_width, text) - 1);
}

static double gap_of(const Run *run) {
    return run->optimiser != NULL ? optimiser_gap(run->optimiser) : strict_gap(run->strict);
}

static void show_progress(Run *run, double seconds) {
    const double gap = gap_of(run);
    const Text doing = run->optimiser == NULL ? (Text){"outfitting in order"}
                       : !isfinite(gap)       ? (Text){"meeting the restrictions"}
                                              : text_printf("score %.2f, gap %.3f%%",
                                                            optimiser_net_score(run->optimiser), 100 * gap);
    write_progress(run, text_printf("%.1f s: %s (Ctrl-C stops here)", seconds, doing.text).text);
    run->next_progress = seconds + PROGRESS_SECONDS;
}

/* It goes past `last` only to try every toon and restriction, and then to the end of the time. */
static Stop run_until(Run *run, Deadline deadline, double wanted_gap) {
    for (const long first_step = run->steps;;) {
        if (run->optimiser != NULL) {
            optimiser_run(run->optimiser, OPTIMISER_WORK_PER_MS, wanted_gap);
        } else {
            strict_step(run->strict, OPTIMISER_WORK_PER_MS);
        }
        const double seconds = seconds_of(run);
        const double gap = gap_of(run);
        if (run->optimiser != NULL ? optimiser_finished(run->optimiser) : strict_finished(run->strict)) {
            return run->optimiser != NULL || strict_is_proven(run->strict) ? STOP_OPTIMAL : STOP_UNPROVEN;
        }
        if (wanted_gap > 0 && gap <= wanted_gap) {
            return STOP_GAP;
        }
        const double limit = gap < WIDE_GAP ? deadline.usual : isfinite(gap) ? deadline.last : run->seconds;
        if (++run->steps - first_step == deadline.steps || interrupted || seconds >= limit) {
            return interrupted ? STOP_INTERRUPT : STOP_TIME;
        }
        if (seconds >= run->next_progress) {
            show_progress(run, seconds);
        }
    }
}

static void keep_outfit(Result *result, const Problem *problem, Outfit outfit) {
    result_free(result);
    outfit.loadouts = alloc_copy(outfit.loadouts, (size_t)problem->toon_count, sizeof(Loadout));
    outfit.moves = alloc_copy(outfit.moves, (size_t)outfit.move_count, sizeof(ModMove));
    result->outfit = outfit;
}

static void search(Run *run, double timed_share, double untimed_share, Result *result) {
    const double last = run->seconds * (run->is_timed ? timed_share : untimed_share);
    const double usual = run->is_timed ? last : fmin(last, seconds_of(run) + USUAL_SECONDS);
    result->stop = run_until(run, (Deadline){usual, last, 0}, run->gap);
    result->tried_all = isfinite(gap_of(run));
    keep_outfit(result, run->problem,
                run->optimiser != NULL ? optimiser_best(run->optimiser) : strict_best(run->strict));
    result->free_score = result->outfit.score;
    result->free_move_count = result->outfit.move_count;
}

/* Says whether the cost keeps the least score. Its outfit replaces the result's if it has fewer moves too. */
static bool try_cost(Run *run, double cost, Deadline deadline, double least_score, Result *result) {
    optimiser_set_move_cost(run->optimiser, cost);
    run_until(run, deadline, TRY_GAP);
    Outfit tried = optimiser_best(run->optimiser);
    const Outfit *best = &result->outfit;
    const bool keeps_score = tried.score >= least_score;
    if (keeps_score && (tried.move_count != best->move_count ? tried.move_count < best->move_count
                                                             : tried.score > best->score)) {
        tried.bound = best->bound;
        keep_outfit(result, run->problem, tried);
        result->move_cost = cost;
    }
    return keeps_score;
}

/* Searches for the highest move cost that keeps the score, by growing it and then by halving the range. */
static void spare_moves_jointly(Run *run, Result *result) {
    const Outfit *outfit = &result->outfit;
    const double top = fmin(outfit->bound, outfit->score + LIKELY_SHORTFALL * fabs(outfit->score));
    const double spare = SCORE_TO_SPARE * fabs(top);
    const long least_steps = int_max(LEAST_TRY_STEPS, TRY_STEPS_PER_TOON * run->problem->toon_count);
    const long steps = run->steps / SEARCH_STEPS_PER_TRY_STEP;
    double cheap = 0;
    double dear = INFINITY;
    double cost = COST_FACTOR * spare / int_max(outfit->move_count, 1);
    for (int left = COST_TRIES;
         left > 0 && outfit->move_count > 0 && cost > 0 && !interrupted && seconds_of(run) < run->seconds;
         left--) {
        const double limit = seconds_of(run) + (run->seconds - seconds_of(run)) / int_max(1, left / 2);
        const Deadline deadline = {limit, limit, steps > least_steps ? steps : least_steps};
        *(try_cost(run, cost, deadline, top - spare, result) ? &cheap : &dear) = cost;
        cost = dear == INFINITY ? cheap * COST_FACTOR : cheap == 0 ? dear / COST_FACTOR : sqrt(cheap * dear);
    }
}

static void solve_in_order(Run *run, bool samples_trade, Result *result) {
    search(run, samples_trade ? SEARCH_SHARE : 1, LONG_SEARCH_SHARE, result);
    if (!result->tried_all) {
        return;
    }
    Optimiser *trading = samples_trade && !interrupted ? strict_trade(run->strict, SAMPLE_TRADE) : NULL;
    if (run->problem->move_cost == 0) {
        strict_spare_moves(run->strict, result->spares_moves ? SCORE_TO_SPARE : 0);
        keep_outfit(result, run->problem, strict_best(run->strict));
    }
    run->optimiser = trading;
    if (trading != NULL) {
        run_until(run, (Deadline){run->seconds, run->seconds, SAMPLE_TRADE_STEPS}, 0);
        result->tried_trade = true;
        result->traded_score = optimiser_best(trading).score;
        result->traded_gap = optimiser_gap(trading);
    }
}

static bool refers_to_earlier_toons(const Problem *problem) {
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const Restrictions *restrictions = &problem->toons[toon].restrictions;
        for (const Limit *limit = restrictions->limits;
             limit < restrictions->limits + restrictions->limit_count; limit++) {
            if (limit->basis != LIMIT_ABSOLUTE && problem_enforces(problem, toon, limit) &&
                !problem->toons[limit->other].locked) {
                return true;
            }
        }
    }
    return false;
}

static void solve_jointly(Run *run, double trade, Result *result) {
    if (run->strict != NULL) {
        search(run, STRICT_SHARE, STRICT_SHARE, result);
        if (!result->tried_all) {
            return;
        }
    }
    run->optimiser = run->strict != NULL ? strict_trade(run->strict, trade) : optimiser_create(run->problem);
    run->steps = 0;
    search(run, result->spares_moves ? SEARCH_SHARE : 1, result->spares_moves ? LONG_SEARCH_SHARE : 1,
           result);
    if (result->spares_moves && result->tried_all) {
        spare_moves_jointly(run, result);
    }
}

Result solve(const Job *job, const Args *args) {
    const Problem *problem = &job->problem;
    void (*const before)(int) = signal(SIGINT, SIG_IGN);
    signal(SIGINT, before == SIG_IGN ? SIG_IGN : note_interrupt);
    Run run = {.problem = problem,
               .start = clock_steady(),
               .seconds = args_number(args, "--time", MOST_SECONDS),
               .is_timed = args_has(args, "--time"),
               .gap = args_number(args, "--gap", 0) / 100,
               .next_progress = isatty(STDERR_FILENO) == 1 ? PROGRESS_SECONDS : INFINITY};
    Result result = {.move_cost = problem->move_cost, .spares_moves = !args_has(args, "--move-cost")};
    run.strict = job->trade < 1 || refers_to_earlier_toons(problem) ? strict_create(problem) : NULL;
    if (job->trade == 0) {
        solve_in_order(&run, !args_has(args, "--json") && job->weights.toons.count > 1, &result);
    } else {
        solve_jointly(&run, job->trade, &result);
    }
    result.outfit.bound = fmax(result.outfit.bound, result.spares_moves ? result.outfit.score : -INFINITY);
    result.stop = interrupted ? STOP_INTERRUPT : result.stop;
    result.seconds = seconds_of(&run);
    if (run.progress_width > 0) {
        run.progress_width += 2; /* the terminal's echo of Ctrl-C */
        write_progress(&run, "");
        fputc('\r', stderr);
    }
    optimiser_free(run.optimiser);
    strict_free(run.strict);
    signal(SIGINT, before);
    return result;
}

void result_free(Result *result) {
    free((void *)result->outfit.loadouts);
    free((void *)result->outfit.moves);
}
