#include "cli/optimize/report.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[160];
} Phrase;

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static const char *toon_name(const Job *job, int toon) {
    return job->names.names[toon].text;
}

/* To two decimals, without trailing zeros. */
static Phrase amount_of(Stat stat, double value) {
    Phrase amount;
    text_format(amount.text, sizeof amount.text, "%.15g%s", round(value * 100) / 100,
                STAT_RULES[stat].percent ? "%" : "");
    return amount;
}

static void print_setting(const Job *job) {
    const Problem *problem = &job->problem;
    printf("Inventory    %d mod%s, from %s", problem->mod_count, plural(problem->mod_count),
           INVENTORY_FORMAT_NAMES[job->inventory.format]);
    if (job->usable_count < problem->mod_count) {
        printf("; only the %d that the filters pass count", job->usable_count);
    }
    const int weighed = job->weights.toons.count;
    printf("\nWeights      %d toon%s", weighed, plural(weighed));
    if (job->weights_path == NULL) {
        printf(" at equal priority, by default: Speed %d, other stats %d,\n"
               "             Accuracy and Critical Avoidance 0 (--write-weights to change them)",
               DEFAULT_SPEED_WEIGHT, DEFAULT_OTHER_WEIGHT);
    }
    printf("\nSet bonuses  %s rules\n\n", RULES_IDS[problem->rules]);
}

/* Rounded up, so that a gap never reads as none. */
static Phrase gap_of(const Result *result) {
    Phrase gap = {"proven optimal"};
    if (result->stop != STOP_OPTIMAL) {
        text_format(gap.text, sizeof gap.text, "at most %.3f%% below the best possible",
                    ceil(outfit_gap(&result->outfit) * 1e5) / 1e3);
    }
    return gap;
}

static void print_scores(const Job *job, const Result *result) {
    static const char *const STOPS[STOP_COUNT] = {"Finished after", "Reached --gap after",
                                                  "Stopped by --time after", "Interrupted after"};
    const Outfit *outfit = &result->outfit;
    printf("Score as worn %12.2f\n", outfit->score_before);
    printf("New score     %12.2f", outfit->score);
    if (outfit->score_before > 0) {
        printf("  %+.1f%%", 100 * (outfit->score / outfit->score_before - 1));
    }
    if (job->problem.move_cost > 0) {
        printf("\nLess moves    %12.2f  at %g for each mod put on", outfit->net_score,
               job->problem.move_cost);
    }
    printf("\nBound         %12.2f  no assignment %s more\n", outfit->bound,
           job->problem.move_cost > 0 ? "nets" : "scores");
    printf("Gap           %12.2f  %s\n", outfit->bound - outfit->net_score, gap_of(result).text);
    printf("%s %.2f s.\n", STOPS[result->stop], result->seconds);
}

/* All that a toon wears, as the game shows it, whether or not it counts for the score. */
static WornMods all_worn(const Job *job, const Loadout *loadout) {
    Problem unfiltered = job->problem;
    unfiltered.usable = NULL;
    return problem_counted_mods(&unfiltered, loadout);
}

static Phrase sets_of(const WornMods *worn) {
    Phrase sets = {""};
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(worn, set);
        for (int i = 0; i < count.bonuses; i++) {
            text_append(sets.text, sizeof sets.text, "%s%s%s", sets.text[0] != '\0' ? ", " : "",
                        SET_NAMES[set], i < count.doubled ? " (max)" : "");
        }
    }
    return sets.text[0] != '\0' ? sets : (Phrase){"none"};
}

static void print_stats(const Job *job, const WornMods *before, const WornMods *after) {
    const StatTotals old = worn_totals(before, job->problem.rules);
    const StatTotals new = worn_totals(after, job->problem.rules);
    int printed = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (old.of[stat] != 0 || new.of[stat] != 0) {
            const bool ends_line = printed++ % 2 == 1;
            printf("%s%-16s%8s -> %7s%s", ends_line ? "    " : "  ", STAT_RULES[stat].label,
                   amount_of(stat, old.of[stat]).text, amount_of(stat, new.of[stat]).text,
                   ends_line ? "\n" : "");
        }
    }
    fputs(printed % 2 == 1 ? "\n" : "", stdout);
}

static void print_toon(const Job *job, int toon, const Loadout *loadout) {
    const Toon *wearer = &job->toons[toon];
    const bool same = memcmp(loadout, &wearer->worn, sizeof *loadout) == 0;
    if (toon < job->weights.toons.count) {
        printf("\n%s: score %.2f -> %.2f%s\n", toon_name(job, toon),
               problem_toon_score(&job->problem, toon, &wearer->worn),
               problem_toon_score(&job->problem, toon, loadout),
               wearer->locked ? " (locked)"
               : same         ? " (no change)"
                              : "");
    } else if (!same) {
        printf("\n%s: not in the weights, and gives up mods\n", toon_name(job, toon));
    } else {
        return;
    }
    const WornMods before = all_worn(job, &wearer->worn);
    const WornMods after = all_worn(job, loadout);
    printf("  Sets before     %s\n  Sets after      %s\n", sets_of(&before).text, sets_of(&after).text);
    print_stats(job, &before, &after);
}

static void print_move(const Job *job, const ModMove *move, int number) {
    const Mod *mod = &job->inventory.mods[move->mod];
    printf("%5d. %s %s, %d pip%s, level %d: ", number, SET_NAMES[mod->set], SHAPE_IDS[mod->shape], mod->pips,
           plural(mod->pips), mod->level);
    if (move->to == NO_TOON) {
        puts("take it off");
    } else if (move->from == NO_TOON) {
        puts("from the spare mods");
    } else {
        printf("from %s\n", toon_name(job, move->from));
    }
    printf("       %s %s", amount_of(mod->primary.stat, mod->primary.value).text,
           STAT_RULES[mod->primary.stat].label);
    for (int i = 0; i < mod->secondary_count; i++) {
        const StatBonus *bonus = &mod->secondaries[i];
        printf("%s%s %s", i == 0 ? " | " : ", ", amount_of(bonus->stat, bonus->value).text,
               STAT_RULES[bonus->stat].label);
    }
    putchar('\n');
}

static void print_moves(const Job *job, const Outfit *outfit) {
    if (outfit->move_count > 0) {
        puts("\nMoves, in order. A mod that is replaced becomes spare.");
    }
    int heading = NO_TOON;
    for (int i = 0; i < outfit->move_count; i++) {
        const ModMove *move = &outfit->moves[i];
        const int toon = move->to != NO_TOON ? move->to : move->from;
        if (toon != heading) {
            printf("\nOn %s:\n", toon_name(job, toon));
            heading = toon;
        }
        print_move(job, move, i + 1);
    }
}

void report_for_people(const Job *job, const Result *result) {
    const Outfit *outfit = &result->outfit;
    print_setting(job);
    print_scores(job, result);
    for (int toon = 0; toon < job->names.count; toon++) {
        print_toon(job, toon, &outfit->loadouts[toon]);
    }
    print_moves(job, outfit);
    /* Again, since the top has scrolled away. */
    printf("\n%d move%s: score %.2f -> %.2f, %s.\n", outfit->move_count, plural(outfit->move_count),
           outfit->score_before, outfit->score, gap_of(result).text);
}
