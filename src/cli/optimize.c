#include "base/text.h"
#include "cli/cli.h"
#include "cli/optimize/report.h"
#include "io/clock.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define DEFAULT_SECONDS 2.0
#define PROGRESS_SECONDS 0.1

static const Option OPTIONS[] = {
    {"--weights", OPTION_TEXT, "FILE",
     "a CSV file of the toons to outfit: Toon, Priority, then a column for each stat (default: all who wear "
     "a mod, Speed first)",
     0, 0},
    {"--write-weights", OPTION_TEXT, "FILE", "write the default weights to a new file, to edit, and stop", 0,
     0},
    {"--profile", OPTION_TEXT, "PLAYER", "in a Grandivory file with several: a name, ally code or number", 0,
     0},
    {"--rules", OPTION_CHOICE, "2017|current",
     "the set bonuses (default: 2017 for a Crouching Rancor file, else current)", 0, 0},
    {"--min-pips", OPTION_WHOLE, "N", "use only mods with at least N pips", 1, MOD_MAX_PIPS},
    {"--min-level", OPTION_WHOLE, "N", "use only mods of at least level N", 1, MOD_MAX_LEVEL},
    {"--with-stat", OPTION_TEXT, "NAME", "use only mods that have this stat; repeat it to ask for more", 0,
     0},
    {"--lock", OPTION_TEXT, "TOON", "this toon keeps exactly what it wears; repeat it for more", 0, 0},
    {"--move-cost", OPTION_NUMBER, "X", "take X off the score for each mod put on a toon (default: 0)", 0,
     1e18},
    {"--time", OPTION_NUMBER, "S", "stop after S seconds (default: 2)", 0, 1e6},
    {"--gap", OPTION_NUMBER, "PERCENT", "stop sooner when this close to the bound (default: 0)", 0, 100},
    {"--seed", OPTION_SEED, "N", "seed the search (default: 0)", 0, 0},
    {"--json", OPTION_FLAG, NULL, "print the scores, the assignment and the moves as JSON", 0, 0},
};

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

/* Spaces wipe the last line, which needs nothing of the terminal. */
static void show_progress(const char *text, int *width) {
    *width = int_max(*width, fprintf(stderr, "\r%-*s", *width, text) - 1);
}

static Result solve(Optimiser *optimiser, const Args *args, double start) {
    const double seconds = args_number(args, "--time", DEFAULT_SECONDS);
    const double gap = args_number(args, "--gap", 0) / 100;
    const bool shows_progress = isatty(STDERR_FILENO) == 1;
    Result result = {.stop = STOP_COUNT};
    double next_progress = PROGRESS_SECONDS;
    int width = 0;
    while (result.stop == STOP_COUNT) {
        optimiser_run(optimiser, OPTIMISER_WORK_PER_MS, gap);
        result.seconds = clock_steady() - start;
        if (optimiser_finished(optimiser)) {
            result.stop = STOP_OPTIMAL;
        } else if (gap > 0 && optimiser_gap(optimiser) <= gap) {
            result.stop = STOP_GAP;
        } else if (interrupted || result.seconds >= seconds) {
            result.stop = interrupted ? STOP_INTERRUPT : STOP_TIME;
        } else if (shows_progress && result.seconds >= next_progress) {
            char line[80];
            text_format(line, sizeof line, "%.1f s: score %.2f, gap %.3f%% (Ctrl-C stops here)",
                        result.seconds, optimiser_net_score(optimiser), 100 * optimiser_gap(optimiser));
            show_progress(line, &width);
            next_progress = result.seconds + PROGRESS_SECONDS;
        }
    }
    if (width > 0) {
        width += 2; /* the terminal's echo of Ctrl-C */
        show_progress("", &width);
        fputc('\r', stderr);
    }
    result.outfit = optimiser_best(optimiser);
    return result;
}

static ExitStatus write_weights(const Args *args, Error *error) {
    if (args_has(args, "--weights") || args_has(args, "--json")) {
        error_set(error, "--write-weights only writes the default weights: leave out %s",
                  args_has(args, "--weights") ? "--weights" : "--json");
        return STATUS_USAGE;
    }
    Inventory inventory;
    if (!inventory_read(args->operands[0], args_text(args, "--profile"), &inventory, error)) {
        return STATUS_FAILED;
    }
    Weights weights = weights_default(&inventory.toons);
    Bytes text = weights_format(&weights);
    const bool written = file_create(args_text(args, "--write-weights"), text.data, text.size, error);
    if (written) {
        printf("Wrote the default weights of %d toon%s. Edit the file, then give it to --weights.\n",
               weights.toons.count, weights.toons.count == 1 ? "" : "s");
    }
    bytes_free(&text);
    weights_free(&weights);
    inventory_free(&inventory);
    return written ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus run(const Args *args, Error *error) {
    if (args_has(args, "--write-weights")) {
        return write_weights(args, error);
    }
    Job job;
    const ExitStatus status = job_prepare(&job, args, error);
    if (status == STATUS_DONE) {
        const double start = clock_steady();
        const struct sigaction before = catch_interrupt();
        Optimiser *optimiser = optimiser_create(&job.problem);
        const Result result = solve(optimiser, args, start);
        sigaction(SIGINT, &before, NULL);
        (args_has(args, "--json") ? report_as_json : report_for_people)(&job, &result);
        optimiser_free(optimiser);
    }
    job_free(&job);
    return status;
}

const CliCommand CLI_OPTIMIZE = {
    .name = "optimize",
    .operands = "MODS",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Outfit a whole Galaxy of Heroes roster with its mods.",
    .details = "MODS is a JSON export from Crouching Rancor, Grandivory's optimiser or swgoh.gg,\n"
               "of up to 50,000 mods and 5,000 toons. Ctrl-C prints the best so far.\n"
               "Example: paydirt optimize mods.json --weights weights.csv",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
};
