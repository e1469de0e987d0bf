#include "cli/optimize/solve.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/clock.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_SECONDS 2.0
#define DEFAULT_SECONDS_FOR_FEWER_MOVES 6.0
#define PROGRESS_SECONDS 0.1

/* For --fewer-moves. Shares of the score: what it may give up, and what a longer first run might have added.
 */
#define SCORE_TO_SPARE 0.001
#define LIKELY_SHORTFALL 0.0001
#define TRY_GAP 0.0003 /* at which a try ends */
/* Shares of the time. Tries that end sooner leave time for more, and a last run goes on at the cost found. */
#define FIRST_RUN_SHARE 0.25
#define TRY_SHARE 0.12
#define LAST_RUN_SHARE 0.15
enum { MOST_TRIES = 16, COST_FACTOR = 4 };

typedef struct {
    const Problem *problem;
    Optimiser *optimiser;
    double start;
    double gap;
    double next_progress;
    int progress_width;
} Run;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

/* Returns what SIGINT did before. Where it was ignored, it stays so. */
static struct sigaction catch_interrupt(void) {
    struct sigaction before;
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, NULL, &before);
    if (before.sa_handler != SIG_IGN) {
        sigaction(SIGINT, &action, NULL);
    }
    return before;
}

static double seconds_of(const Run *run) {
    return clock_steady() - run->start;
}

/* Spaces wipe the last line, which needs nothing of the terminal. */
static void write_progress(Run *run, const char *text) {
    run->progress_width =
        int_max(run->progress_width, fprintf(stderr, "\r%-*s", run->progress_width, text) - 1);
}

static void show_progress(Run *run, double seconds) {
    char line[80];
    const double gap = optimiser_gap(run->optimiser);
    if (isfinite(gap)) {
        text_format(line, sizeof line, "%.1f s: score %.2f, gap %.3f%% (Ctrl-C stops here)", seconds,
                    optimiser_net_score(run->optimiser), 100 * gap);
    } else {
        text_format(line, sizeof line, "%.1f s: meeting the restrictions (Ctrl-C stops here)", seconds);
    }
    write_progress(run, line);
    run->next_progress = seconds + PROGRESS_SECONDS;
}

static Stop run_until(Run *run, double limit) {
    for (;;) {
        optimiser_run(run->optimiser, OPTIMISER_WORK_PER_MS, run->gap);
        const double seconds = seconds_of(run);
        if (optimiser_finished(run->optimiser)) {
            return STOP_OPTIMAL;
        }
        if (run->gap > 0 && optimiser_gap(run->optimiser) <= run->gap) {
            return STOP_GAP;
        }
        if (interrupted || seconds >= limit) {
            return interrupted ? STOP_INTERRUPT : STOP_TIME;
        }
        if (seconds >= run->next_progress) {
            show_progress(run, seconds);
        }
    }
}

static Result result_after(Run *run, double move_cost, double limit) {
    Result result = {.stop = run_until(run, limit), .move_cost = move_cost};
    result.tried_all = isfinite(optimiser_gap(run->optimiser));
    Outfit *outfit = &result.outfit;
    *outfit = optimiser_best(run->optimiser);
    outfit->loadouts = alloc_copy(outfit->loadouts, (size_t)run->problem->toon_count, sizeof(Loadout));
    outfit->moves = alloc_copy(outfit->moves, (size_t)outfit->move_count, sizeof(ModMove));
    return result;
}

/* Says whether the result keeps the least score. It replaces the best if it has fewer moves too. */
static bool try_cost(Run *run, double cost, double limit, double least_score, Result *best) {
    optimiser_set_move_cost(run->optimiser, cost);
    Result tried = result_after(run, cost, limit);
    const Outfit *outfit = &tried.outfit;
    const bool keeps_score = outfit->score >= least_score;
    if (cost == best->move_cost) {
        best->outfit.bound = fmax(best->outfit.net_score, fmin(best->outfit.bound, outfit->bound));
        best->stop =
            tried.stop == STOP_OPTIMAL && outfit->net_score > best->outfit.net_score ? STOP_TIME : tried.stop;
    }
    if (keeps_score &&
        (outfit->move_count != best->outfit.move_count ? outfit->move_count < best->outfit.move_count
                                                       : outfit->score > best->outfit.score)) {
        result_free(best);
        *best = tried;
    } else {
        result_free(&tried);
    }
    return keeps_score;
}

/* Searches for the highest move cost that keeps the score, by growing it and then by halving the range. */
static Result with_fewer_moves(Run *run, double seconds) {
    Result best = result_after(run, 0, FIRST_RUN_SHARE * seconds);
    if (!best.tried_all) {
        result_free(&best);
        return result_after(run, 0, seconds); /* the restrictions need all the time there is */
    }
    const Outfit unthrifty = best.outfit;
    const double top = fmin(unthrifty.bound, unthrifty.score + LIKELY_SHORTFALL * fabs(unthrifty.score));
    const double spare = SCORE_TO_SPARE * fabs(top);
    const double wanted_gap = run->gap;
    run->gap = TRY_GAP;
    double cheap = 0;
    double dear = INFINITY;
    double cost = COST_FACTOR * spare / int_max(unthrifty.move_count, 1);
    for (int tries = 0; tries < MOST_TRIES && best.outfit.move_count > 0 && cost > 0 && !interrupted &&
                        seconds_of(run) < (1 - LAST_RUN_SHARE - TRY_SHARE / 2) * seconds;
         tries++) {
        *(try_cost(run, cost, seconds_of(run) + TRY_SHARE * seconds, top - spare, &best) ? &cheap : &dear) =
            cost;
        cost = dear == INFINITY ? cheap * COST_FACTOR : cheap == 0 ? dear / COST_FACTOR : sqrt(cheap * dear);
    }
    run->gap = wanted_gap;
    if (best.stop != STOP_OPTIMAL && !interrupted) {
        try_cost(run, best.move_cost, seconds, top - spare, &best);
    }
    best.stop = interrupted ? STOP_INTERRUPT : best.stop;
    best.sought_fewer_moves = true;
    best.free_score = unthrifty.score;
    best.free_move_count = unthrifty.move_count;
    return best;
}

Result solve(const Problem *problem, const Args *args) {
    const bool fewer_moves = args_has(args, "--fewer-moves");
    const double seconds =
        args_number(args, "--time", fewer_moves ? DEFAULT_SECONDS_FOR_FEWER_MOVES : DEFAULT_SECONDS);
    const struct sigaction before = catch_interrupt();
    Run run = {.problem = problem,
               .start = clock_steady(),
               .gap = args_number(args, "--gap", 0) / 100,
               .next_progress = isatty(STDERR_FILENO) == 1 ? PROGRESS_SECONDS : INFINITY};
    run.optimiser = optimiser_create(problem);
    Result result =
        fewer_moves ? with_fewer_moves(&run, seconds) : result_after(&run, problem->move_cost, seconds);
    result.seconds = seconds_of(&run);
    if (run.progress_width > 0) {
        run.progress_width += 2; /* the terminal's echo of Ctrl-C */
        write_progress(&run, "");
        fputc('\r', stderr);
    }
    optimiser_free(run.optimiser);
    sigaction(SIGINT, &before, NULL);
    return result;
}

void result_free(Result *result) {
    free((void *)result->outfit.loadouts);
    free((void *)result->outfit.moves);
}
