#include "base/format.h"
#include "base/text.h"
#include "cli/optimize/report.h"
#include "cli/optimize/unmet.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[96];
} Phrase;

static Phrase grouped(long number) {
    Phrase phrase = number >= 1000 ? grouped(number / 1000) : (Phrase){""};
    text_append(phrase.text, sizeof phrase.text, number >= 1000 ? ",%03ld" : "%ld", number % 1000);
    return phrase;
}

static bool has_restrictions(const Job *job) {
    RestrictionSet asked = 0;
    for (int toon = 0; toon < job->ids.count; toon++) {
        asked |= job->toons[toon].restrictions.asked;
    }
    return asked != 0;
}

/* What following the advice takes, besides the moves. */
static void print_costs(const Job *job, const Outfit *outfit) {
    int upgrades = 0;
    int emptied = 0;
    int stripped = 0;
    for (int toon = 0; toon < job->ids.count; toon++) {
        const int emptied_before = emptied;
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = outfit->loadouts[toon].mods[shape];
            emptied += mod == NO_MOD && job->toons[toon].worn.mods[shape] != NO_MOD;
            upgrades += mod != NO_MOD && job_upgrades(job, toon, mod) != 0;
        }
        stripped += emptied > emptied_before;
    }
    printf("Moves         %12d  for %s credits\n", outfit->move_count,
           grouped(job_credits(job, outfit)).text);
    if (upgrades > 0) {
        printf("Upgrades      %12d  both scores count on them, and they cost more\n", upgrades);
    }
    if (emptied > 0) {
        printf("Slots emptied %12d  on %d toon%s\n", emptied, stripped, format_plural(stripped));
    }
}

static void print_one_unmet(const Job *job, const Loadout *loadouts, const Unmet *unmet) {
    const Problem *problem = &job->problem;
    const Limit *limit = unmet->limit;
    if (unmet->toon == NO_TOON) {
        printf("  %s (not enforced)\n", unmet->restriction.text);
        return;
    }
    printf("  %s%s: %s", job->characters[unmet->toon].name.text,
           job->toons[unmet->toon].locked ? " (locked)" : "", unmet->restriction.text);
    if (limit != NULL && limit->basis != LIMIT_ABSOLUTE && limit->other != NO_TOON) {
        printf(", which is %.15g", round(100 * problem_resolve(problem, loadouts, *limit).value) / 100);
    }
    if (limit != NULL) {
        printf("; it has %.15g",
               round(100 * problem_final_stat(problem, unmet->toon, &loadouts[unmet->toon], limit->stat)) /
                   100);
    }
    puts(unmet->is_enforced        ? ""
         : limit == NULL           ? " (not enforced)"
         : limit->is_goal          ? " (a goal, not enforced)"
         : limit->other == NO_TOON ? " (there is no such toon)"
                                   : " (not enforced: lock that toon, or put it earlier)");
}

static void print_unmet(const Job *job, const Loadout *loadouts) {
    const UnmetList list = unmet_list(job, loadouts, true);
    if (list.count > 0) {
        printf("Not met       %12d\n", list.count);
    } else if (has_restrictions(job)) {
        puts("Every restriction is met.");
    }
    for (int i = 0; i < list.count; i++) {
        print_one_unmet(job, loadouts, &list.all[i]);
    }
    free(list.all);
}

static void print_setting(const Job *job) {
    const Problem *problem = &job->problem;
    printf("\nInventory    %d mod%s", problem->mod_count, format_plural(problem->mod_count));
    const char *joint = ", from";
    for (int format = 0; format < FORMAT_COUNT; format++) {
        if ((job->inventory.formats >> format & 1U) != 0) {
            printf("%s %s", joint, INVENTORY_FORMAT_NAMES[format]);
            joint = " and";
        }
    }
    if (job->usable_count < problem->mod_count) {
        printf("; only the %d that the filters pass count", job->usable_count);
    }
    const int weighed = job->weights.toons.count;
    printf("\nWeights      %d toon%s", weighed, format_plural(weighed));
    if (job->source == WEIGHTS_FROM_TARGETS) {
        fputs(", from the backup's targets", stdout);
    } else if (job->source == WEIGHTS_DEFAULT) {
        printf(" at equal priority, by default: Speed %d, other stats %d,\n"
               "             Accuracy and Critical Avoidance 0 (--write-weights to change them)",
               DEFAULT_SPEED_WEIGHT, DEFAULT_OTHER_WEIGHT);
    }
    int locked = 0;
    int low_gear = 0;
    for (int toon = 0; toon < problem->toon_count; toon++) {
        locked += job->toons[toon].locked;
        low_gear += job->toons[toon].low_gear && job_outfits(job, toon);
    }
    if (locked > 0) {
        printf("\nLocked       %d toon%s", locked, format_plural(locked));
    }
    if (low_gear > 0) {
        printf("\nGear         %d toon%s below gear %d, and given no 6-pip mod", low_gear,
               format_plural(low_gear), GEAR_FOR_SIX_PIPS);
    }
    printf("\nSet bonuses  %s rules\n", RULES_IDS[problem->rules]);
}

static void print_order(const Job *job, const Result *result) {
    if (job->trade == 0) {
        puts("Order        strict: no toon gives up score for a later one");
    } else if (job->trade < 1) {
        printf("Order        each toon may fall %g%% below its score in strict order\n", 100 * job->trade);
    } else {
        puts("Order        none: the best sum, whatever one toon loses (--trade 0 is strict)");
    }
    if (result->tried_trade && result->free_score > 0) {
        const double gain = floor(1e4 * (result->traded.score / result->free_score - 1) + 1e-6) / 100;
        const bool is_settled = outfit_gap(&result->traded) < 1e-4;
        if (gain > 0) {
            printf("             --trade %g would gain %s%.2f%%\n", 100 * SAMPLE_TRADE,
                   is_settled ? "" : "at least ", gain);
        } else {
            printf("             --trade %g would gain nothing%s\n", 100 * SAMPLE_TRADE,
                   is_settled ? "" : " that a short search finds");
        }
    }
}

/* What the bound is on: the score where the optimiser spares moves by itself, and else the net score. */
static double bounded_score(const Result *result) {
    return result->spares_moves ? result->outfit.score : result->outfit.net_score;
}

static bool is_optimal(const Result *result) {
    return result->stop == STOP_OPTIMAL &&
           result->outfit.score >= result->free_score - 1e-9 * fabs(result->free_score);
}

/* Rounded up, so that a gap never reads as none. */
static Phrase gap_of(const Job *job, const Result *result) {
    const double gap =
        outfit_gap(&(Outfit){.net_score = bounded_score(result), .bound = result->outfit.bound});
    const char *terms = job->trade == 0 ? " in this order" : job->trade < 1 ? " at this trade" : "";
    Phrase phrase;
    if (is_optimal(result)) {
        text_format(phrase.text, sizeof phrase.text, "proven optimal%s", terms);
    } else {
        text_format(phrase.text, sizeof phrase.text, "at most %.3f%% below the best%s", ceil(gap * 1e5) / 1e3,
                    job->trade < 1 ? terms : " possible");
        text_append(phrase.text, sizeof phrase.text, "%s",
                    job->trade == 0 && result->stop != STOP_OPTIMAL ? ", but for unsettled ties" : "");
    }
    return phrase;
}

static void print_proof(const Job *job, const Result *result) {
    static const char *const STOPS[STOP_COUNT] = {"Finished after", "Reached --gap after", "Finished after",
                                                  "Stopped after", "Interrupted after"};
    const Outfit *outfit = &result->outfit;
    if (result->spares_moves && outfit->move_count < result->free_move_count) {
        const int spared = result->free_move_count - outfit->move_count;
        const double loss = outfit_gap(&(Outfit){.net_score = outfit->score, .bound = result->free_score});
        printf("Spared       %d move%s, for %.3f%% of the score (--move-cost 0 spares none)\n", spared,
               format_plural(spared), 100 * loss);
    } else if (!result->spares_moves && result->move_cost > 0) {
        printf("Less moves   %.2f, at %g for each mod put on\n", outfit->net_score, result->move_cost);
    }
    printf("Bound        %.2f%s\nGap          %s\n",
           is_optimal(result) ? bounded_score(result) : outfit->bound,
           has_restrictions(job) ? ", with the restrictions that are met" : "", gap_of(job, result).text);
    printf("%s %.2f s.\n", STOPS[result->stop], result->seconds);
}

void report_opening(const Job *job, const Result *result) {
    const Outfit *outfit = &result->outfit;
    printf("Score as worn %12.2f\n", outfit->score_before);
    printf("New score     %12.2f", outfit->score);
    if (outfit->score_before > 0) {
        printf("  %+.1f%%", 100 * (outfit->score / outfit->score_before - 1));
    }
    putchar('\n');
    print_costs(job, outfit);
    print_unmet(job, outfit->loadouts);
    print_setting(job);
    print_order(job, result);
    print_proof(job, result);
}

/* The top has scrolled away by now. */
void report_closing(const Job *job, const Result *result) {
    const Outfit *outfit = &result->outfit;
    const UnmetList unmet = unmet_list(job, outfit->loadouts, true);
    putchar('\n');
    if (unmet.count > 0) {
        printf("Not met: %d, listed at the top.\n", unmet.count);
    }
    printf("%d move%s for %s credits: score %.2f -> %.2f, %s%s.\n", outfit->move_count,
           format_plural(outfit->move_count), grouped(job_credits(job, outfit)).text, outfit->score_before,
           outfit->score, gap_of(job, result).text,
           !result->spares_moves && result->move_cost > 0 ? " at that move cost" : "");
    free(unmet.all);
}
