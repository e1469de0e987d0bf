#include "cli/optimize/report.h"

#include "base/alloc.h"
#include "base/format.h"

#include <math.h>
#include <stdio.h>

static void add_unmet(UnmetList *list, Unmet unmet) {
    list->all = alloc_one_more(list->all, list->count, sizeof unmet);
    list->all[list->count++] = unmet;
}

UnmetList summary_list_unmet(const Job *job, const Loadout *loadouts, bool by_name) {
    UnmetList list = {0};
    for (int toon = 0; job_outfits(job, toon); toon++) {
        ToonWeights row = job->weights.rows[toon];
        for (RestrictionSet left = problem_unmet_among(&job->problem, loadouts, toon); left != 0;) {
            const int index = __builtin_ctzll(left) - RESTRICTION_LIMIT;
            const Limit *limit =
                index >= 0 && index < MOST_LIMITS ? &job->toons[toon].restrictions.limits[index] : NULL;
            if (by_name && limit != NULL && limit->other != NO_TOON) {
                row.others[index] = job->names[limit->other];
            }
            add_unmet(&list, (Unmet){toon, restriction_take_name(&row, &left), limit,
                                     limit == NULL || problem_enforces(&job->problem, toon, limit)});
        }
    }
    const Inventory *inventory = &job->inventory;
    for (int i = 0; i < inventory->unenforced_count; i++) {
        const Unenforced *each = &inventory->unenforced[i];
        add_unmet(&list, (Unmet){each->toon != NO_NAME
                                     ? name_list_find(&job->ids, inventory->toons.names[each->toon].text)
                                     : NO_TOON,
                                 .restriction = text_printf("%s", each->setting.text)});
    }
    return list;
}

static Text grouped(int number) {
    return number < 1000 ? text_printf("%d", number)
                         : text_printf("%s,%03d", grouped(number / 1000).text, number % 1000);
}

static Text counted(int count, const char *noun) {
    return text_printf("%d %s%s", count, noun, format_plural(count));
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
            upgrades += job_upgrades(job, toon, mod) != 0;
        }
        stripped += emptied > emptied_before;
    }
    printf("Moves         %12d  for %s credits\n", outfit->move_count,
           grouped(job_credits(job, outfit)).text);
    if (upgrades > 0) {
        printf("Upgrades      %12d  both scores count on them, and they cost more\n", upgrades);
    }
    if (emptied > 0) {
        printf("Slots emptied %12d  on %s\n", emptied, counted(stripped, "toon").text);
    }
}

static void print_unmet(const Job *job, const Loadout *loadouts, const Unmet *unmet) {
    const Problem *problem = &job->problem;
    const Limit *limit = unmet->limit;
    if (unmet->toon == NO_TOON) {
        printf("  %s (not enforced)\n", unmet->restriction.text);
        return;
    }
    printf("  %s%s: %s", job->names[unmet->toon].text, job->toons[unmet->toon].locked ? " (locked)" : "",
           unmet->restriction.text);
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

static void print_setting(const Job *job) {
    const Problem *problem = &job->problem;
    Text formats = {""};
    for (unsigned left = job->inventory.formats; left != 0; left &= left - 1) {
        text_add_item(&formats, " and ", "%s", INVENTORY_FORMAT_NAMES[__builtin_ctz(left)]);
    }
    printf("\nInventory    %s, from %s", counted(problem->mod_count, "mod").text, formats.text);
    if (job->usable_count < problem->mod_count) {
        printf("; only the %d that the filters pass count", job->usable_count);
    }
    printf("\nWeights      %s", counted(job->weights.toons.count, "toon").text);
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
        printf("\nLocked       %s", counted(locked, "toon").text);
    }
    if (low_gear > 0) {
        printf("\nGear         %s below gear %d, and given no 6-pip mod", counted(low_gear, "toon").text,
               GEAR_FOR_SIX_PIPS);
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
        const double gain = floor(1e4 * (result->traded_score / result->free_score - 1) + 1e-6) / 100;
        const bool is_settled = result->traded_gap < 1e-4;
        printf("             --trade %g would gain %s\n", 100 * SAMPLE_TRADE,
               gain > 0     ? text_printf("%s%.2f%%", is_settled ? "" : "at least ", gain).text
               : is_settled ? "nothing"
                            : "nothing that a short search finds");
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
static Text gap_of(const Job *job, const Result *result) {
    const double gap = gap_between(bounded_score(result), result->outfit.bound);
    const char *terms = job->trade == 0 ? " in this order" : job->trade < 1 ? " at this trade" : "";
    return is_optimal(result)
               ? text_printf("proven optimal%s", terms)
               : text_printf("at most %.3f%% below the best%s%s", ceil(gap * 1e5) / 1e3,
                             job->trade < 1 ? terms : " possible",
                             job->trade == 0 && result->stop != STOP_OPTIMAL ? ", but for unsettled ties"
                                                                             : "");
}

static void print_proof(const Job *job, const Result *result) {
    static const char *const STOPS[STOP_COUNT] = {"Finished after", "Reached --gap after", "Finished after",
                                                  "Stopped after", "Interrupted after"};
    const Outfit *outfit = &result->outfit;
    if (result->spares_moves && outfit->move_count < result->free_move_count) {
        printf("Spared       %s, for %.3f%% of the score (--move-cost 0 spares none)\n",
               counted(result->free_move_count - outfit->move_count, "move").text,
               100 * gap_between(outfit->score, result->free_score));
    } else if (!result->spares_moves && result->move_cost > 0) {
        printf("Less moves   %.2f, at %g for each mod put on\n", outfit->net_score, result->move_cost);
    }
    printf("Bound        %.2f%s\nGap          %s\n",
           is_optimal(result) ? bounded_score(result) : outfit->bound,
           problem_has_restrictions(&job->problem) ? ", with the restrictions that are met" : "",
           gap_of(job, result).text);
    printf("%s %.2f s.\n", STOPS[result->stop], result->seconds);
}

void summary_print_opening(const Job *job, const Result *result, const UnmetList *unmet) {
    const Outfit *outfit = &result->outfit;
    printf("Score as worn %12.2f\n", outfit->score_before);
    printf("New score     %12.2f", outfit->score);
    if (outfit->score_before > 0) {
        printf("  %+.1f%%", 100 * (outfit->score / outfit->score_before - 1));
    }
    putchar('\n');
    print_costs(job, outfit);
    if (unmet->count > 0) {
        printf("Not met       %12d\n", unmet->count);
    } else if (problem_has_restrictions(&job->problem)) {
        puts("Every restriction is met.");
    }
    for (int i = 0; i < unmet->count; i++) {
        print_unmet(job, outfit->loadouts, &unmet->all[i]);
    }
    print_setting(job);
    print_order(job, result);
    print_proof(job, result);
}

/* The top has scrolled away by now. */
void summary_print_closing(const Job *job, const Result *result, const UnmetList *unmet) {
    const Outfit *outfit = &result->outfit;
    putchar('\n');
    if (unmet->count > 0) {
        printf("Not met: %d, listed at the top.\n", unmet->count);
    }
    printf("%s for %s credits: score %.2f -> %.2f, %s%s.\n", counted(outfit->move_count, "move").text,
           grouped(job_credits(job, outfit)).text, outfit->score_before, outfit->score,
           gap_of(job, result).text,
           !result->spares_moves && result->move_cost > 0 ? " at that move cost" : "");
}
