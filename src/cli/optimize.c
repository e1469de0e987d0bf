#include "cli/cli.h"
#include "cli/optimize/report.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_INVENTORIES = 100 };

static const Option OPTIONS[] = {
    {"--weights", OPTION_TEXT, "FILE",
     "a CSV file of the toons to outfit: Toon, Priority, then a column for each stat and restriction "
     "(default: a backup's targets, or else all who wear a mod, Speed first)",
     0, 0},
    {"--targets", OPTION_FLAG, NULL, "insist on the targets of a Grandivory backup", 0, 0},
    {"--no-targets", OPTION_FLAG, NULL, "use the default weights, though the backup has targets", 0, 0},
    {"--trade", OPTION_NUMBER, "PERCENT",
     "let each toon fall this far below its score in strict order, for the best sum (default: 0 for targets, "
     "else 100)",
     0, 100},
    {"--write-weights", OPTION_TEXT, "FILE",
     "write the targets, or the default weights, to a new file, to edit, and stop", 0, 0},
    {"--profile", OPTION_TEXT, "PLAYER", "in a Grandivory file with several: a name, ally code or number", 0,
     0},
    {"--rules", OPTION_CHOICE, "2017|current",
     "the set bonuses (default: 2017 for a Crouching Rancor file, else current)", 0, 0},
    {"--min-pips", OPTION_WHOLE, "N", "use only mods with at least N pips", 1, MOD_MAX_PIPS},
    {"--min-level", OPTION_WHOLE, "N", "use only mods of at least level N", 1, MOD_MAX_LEVEL},
    {"--with-stat", OPTION_TEXT, "NAME", "use only mods that have this stat; repeat it to ask for more", 0,
     0},
    {"--lock", OPTION_TEXT, "TOON", "this toon keeps exactly what it wears; repeat it for more", 0, 0},
    {"--move-cost", OPTION_NUMBER, "X",
     "take X off the score for each mod put on a toon; 0 gives the pure best", 0, 1e18},
    {"--fewer-moves", OPTION_FLAG, NULL, "spare moves for at most 0.1% of the score (the default)", 0, 0},
    {"--time", OPTION_NUMBER, "S",
     "stop after S seconds (default: a few, and up to 30 while the gap is over 1%)", 0, 1e6},
    {"--gap", OPTION_NUMBER, "PERCENT", "stop sooner when this close to the bound (default: 0)", 0, 100},
    {"--seed", OPTION_SEED, "N", "seed the search (default: 0)", 0, 0},
    {"--json", OPTION_FLAG, NULL, "print the scores, the assignment and the moves as JSON", 0, 0},
};

static bool check_combinations(const Args *args, Error *error) {
    static const char *const CLASHES[][3] = {
        {"--write-weights", "--weights", "only writes the default weights or the targets"},
        {"--write-weights", "--json", "only writes the default weights or the targets"},
        {"--targets", "--weights", "takes the weights from the backup"},
        {"--targets", "--no-targets", "takes the weights from the backup"},
        {"--fewer-moves", "--move-cost", "finds the move cost"},
    };
    for (int i = 0; i < COUNT_OF(CLASHES); i++) {
        if (args_has(args, CLASHES[i][0]) && args_has(args, CLASHES[i][1])) {
            return error_set(error, "%s %s: leave out %s", CLASHES[i][0], CLASHES[i][2], CLASHES[i][1]);
        }
    }
    return true;
}

static bool write_weights(const Job *job, const char *path, Error *error) {
    const bool are_targets = job->source == WEIGHTS_FROM_TARGETS;
    const int count = job->weights.toons.count;
    Bytes text = weights_format(&job->weights, are_targets);
    const bool written = file_create(path, text.data, text.size, error);
    if (written) {
        printf("Wrote the %s of %d toon%s. Edit the file, then give it to --weights.\n",
               are_targets ? "targets" : "default weights", count, count == 1 ? "" : "s");
    }
    bytes_free(&text);
    return written;
}

static void advise(const Job *job, const Args *args) {
    const bool as_json = args_has(args, "--json");
    notes_on_problem(job);
    Result result = solve(job, args);
    const UnmetList unmet = summary_list_unmet(job, result.outfit.loadouts, !as_json);
    (as_json ? report_as_json : report_for_people)(job, &result, &unmet);
    if (!result.tried_all) {
        fputs("paydirt: warning: it stopped before it had tried every toon and restriction; raise --time\n",
              stderr);
    }
    free(unmet.all);
    result_free(&result);
}

static ExitStatus run(const Args *args, Error *error) {
    if (!check_combinations(args, error)) {
        return STATUS_USAGE;
    }
    const char *weights_path = args_text(args, "--write-weights");
    Job job;
    ExitStatus status = (weights_path != NULL ? job_read : job_prepare)(&job, args, error);
    if (status == STATUS_DONE) {
        notes_on_files(&job, args);
        if (weights_path == NULL) {
            advise(&job, args);
        } else if (!write_weights(&job, weights_path, error)) {
            status = STATUS_FAILED;
        }
    }
    job_free(&job);
    return status;
}

const CliCommand CLI_OPTIMIZE = {
    .name = "optimize",
    .operands = "MODS...",
    .min_operands = 1,
    .max_operands = MOST_INVENTORIES,
    .summary = "Outfit a whole Galaxy of Heroes roster with its mods.",
    .details = "MODS is a JSON export from Grandivory's optimiser, HotUtils, swgoh.gg, Comlink,\n"
               "C-3PO or Crouching Rancor. Several are joined, up to 50,000 mods and 5,000\n"
               "toons. Gear levels and locks are obeyed. Ctrl-C prints the best so far.\n"
               "Examples: paydirt optimize backup.json\n"
               "          paydirt optimize mods.json --weights weights.csv",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
