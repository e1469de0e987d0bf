#include "cli/optimize/report.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MANY_MOVES = 50 };

typedef struct {
    char text[160];
} Phrase;

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static const char *toon_name(const Job *job, int toon) {
    return job->characters[toon].name.text;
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
    printf("Inventory    %d mod%s", problem->mod_count, plural(problem->mod_count));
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
    printf("\nWeights      %d toon%s", weighed, plural(weighed));
    if (job->source == WEIGHTS_FROM_TARGETS) {
        fputs(", from the backup's targets, with priority falling by their order", stdout);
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
        printf("\nLocked       %d toon%s", locked, plural(locked));
    }
    if (low_gear > 0) {
        printf("\nGear         %d toon%s below gear %d, and given no 6-pip mod", low_gear, plural(low_gear),
               GEAR_FOR_SIX_PIPS);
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

static bool has_restrictions(const Job *job) {
    RestrictionSet asked = 0;
    for (int toon = 0; toon < job->ids.count; toon++) {
        asked |= job->toons[toon].restrictions.asked;
    }
    return asked != 0;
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
    if (result->move_cost > 0) {
        printf("\nLess moves    %12.2f  at %g for each mod put on", outfit->net_score, result->move_cost);
    }
    printf("\nBound         %12.2f  no assignment %s%s more\n", outfit->bound,
           has_restrictions(job) ? "with these restrictions " : "",
           result->move_cost > 0 ? "nets" : "scores");
    printf("Gap           %12.2f  %s\n", outfit->bound - outfit->net_score, gap_of(result).text);
    printf("%s %.2f s.\n", STOPS[result->stop], result->seconds);
}

static Phrase sets_of(const Job *job, const Loadout *loadout, unsigned upgrades) {
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(&job->problem, loadout, upgrades, room);
    Phrase sets = {""};
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(&worn, set);
        for (int i = 0; i < count.bonuses; i++) {
            text_append(sets.text, sizeof sets.text, "%s%s%s", sets.text[0] != '\0' ? ", " : "",
                        SET_NAMES[set], i < count.doubled ? " (max)" : "");
        }
    }
    return sets.text[0] != '\0' ? sets : (Phrase){"none"};
}

/* Two to a line. `printed` counts them. */
static void print_change(const char *label, Stat unit, double before, double after, int *printed) {
    if (before != 0 || after != 0) {
        const bool ends_line = (*printed)++ % 2 == 1;
        printf("%s%-16s%8s -> %7s%s", ends_line ? "    " : "  ", label, amount_of(unit, before).text,
               amount_of(unit, after).text, ends_line ? "\n" : "");
    }
}

/* The game shows points without their fraction. */
static double as_shown(const Character *character, FinalStat stat, const StatTotals *mods) {
    const double value = character_final_stat(character, stat, mods);
    return STAT_RULES[FINAL_STATS[stat].points].percent ? value : floor(value + SPEED_TOLERANCE);
}

/* Final stats where they are known, and what the mods add to the others. */
static void print_stats(const Job *job, int toon, const Loadout *loadout) {
    const Character *character = &job->characters[toon];
    const StatTotals before = job_totals(job, toon, &character->worn, false);
    const StatTotals after = job_totals(job, toon, loadout, true);
    unsigned shown = 0;
    int printed = 0;
    fputs(character->known_stats != 0 ? "  Final stats\n" : "", stdout);
    for (FinalStat stat = 0; stat < FINAL_COUNT; stat++) {
        const FinalStatRule *rule = &FINAL_STATS[stat];
        if (character_knows(character, stat)) {
            print_change(rule->label, rule->points, as_shown(character, stat, &before),
                         as_shown(character, stat, &after), &printed);
            shown |= 1U << rule->points | 1U << rule->share;
        }
    }
    bool needs_heading = shown != 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if ((shown >> stat & 1U) != 0 || (before.of[stat] == 0 && after.of[stat] == 0)) {
            continue;
        }
        if (needs_heading) {
            printf("%s  From the mods\n", printed % 2 == 1 ? "\n" : "");
            needs_heading = false;
            printed = 0;
        }
        print_change(STAT_RULES[stat].label, stat, before.of[stat], after.of[stat], &printed);
    }
    fputs(printed % 2 == 1 ? "\n" : "", stdout);
}

static void print_toon(const Job *job, int toon, const Loadout *loadout) {
    const Toon *wearer = &job->toons[toon];
    const bool same = memcmp(loadout, &wearer->worn, sizeof *loadout) == 0;
    if (job_outfits(job, toon)) {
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
    printf("  Sets before     %s\n  Sets after      %s\n", sets_of(job, &wearer->worn, 0).text,
           sets_of(job, loadout, toon_upgrades(wearer)).text);
    print_stats(job, toon, loadout);
}

/* What is to be done to the mod before it counts as it does on that toon, or NULL. */
static const char *upgrade_of(const Job *job, int toon, int mod) {
    const Mod counted = job_mod_on(job, toon, mod);
    const bool levels = counted.level != job->inventory.mods[mod].level;
    const bool slices = counted.pips != job->inventory.mods[mod].pips;
    return levels && slices ? "level it to 15, and slice it to 6 pips"
           : levels         ? "level it to 15"
           : slices         ? "slice it to 6 pips"
                            : NULL;
}

static Phrase describe(const Mod *mod) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s %s, %d pip%s, level %d", SET_NAMES[mod->set],
                SHAPE_IDS[mod->shape], mod->pips, plural(mod->pips), mod->level);
    return phrase;
}

static void print_move(const Job *job, const ModMove *move, int number) {
    const Mod *mod = &job->inventory.mods[move->mod];
    printf("%5d. %s: ", number, describe(mod).text);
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
    if (upgrade_of(job, move->to, move->mod) != NULL) {
        printf("       Then %s.\n", upgrade_of(job, move->to, move->mod));
    }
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

static void print_upgrades_in_place(const Job *job, const Outfit *outfit) {
    const char *heading = "\nThese stay where they are, and count as upgraded:\n";
    for (int toon = 0; toon < job->ids.count; toon++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = outfit->loadouts[toon].mods[shape];
            if (mod != NO_MOD && mod == job->toons[toon].worn.mods[shape] &&
                upgrade_of(job, toon, mod) != NULL) {
                printf("%s  %s: %s: %s\n", heading, toon_name(job, toon),
                       describe(&job->inventory.mods[mod]).text, upgrade_of(job, toon, mod));
                heading = "";
            }
        }
    }
}

static void print_unmet(const Job *job, const Outfit *outfit) {
    bool any = false;
    for (int toon = 0; toon < job->ids.count; toon++) {
        for (RestrictionSet left = problem_unmet(&job->problem, toon, &outfit->loadouts[toon]); left != 0;
             any = true) {
            printf("%s  %s%s: %s\n", any ? "" : "\nRestrictions that are not met:\n", toon_name(job, toon),
                   job->toons[toon].locked ? " (locked)" : "",
                   restriction_take_name(&job->toons[toon].restrictions, &left).text);
        }
    }
    fputs(!any && has_restrictions(job) ? "\nEvery restriction is met.\n" : "", stdout);
}

/* The scores again, since the top has scrolled away. */
static void print_summary(const Result *result) {
    const Outfit *outfit = &result->outfit;
    putchar('\n');
    if (result->sought_fewer_moves && outfit->move_count < result->free_move_count) {
        printf("Without --fewer-moves: %d move%s, for a score of %.2f.\n", result->free_move_count,
               plural(result->free_move_count), result->free_score);
    } else if (!result->sought_fewer_moves && result->move_cost == 0 && outfit->move_count >= MANY_MOVES) {
        puts("For a shorter list, add --fewer-moves. It gives up 0.1% of the score at most.");
    }
    printf("%d move%s: score %.2f -> %.2f, %s%s.\n", outfit->move_count, plural(outfit->move_count),
           outfit->score_before, outfit->score, gap_of(result).text,
           result->move_cost > 0 ? " at that move cost" : "");
}

void report_for_people(const Job *job, const Result *result) {
    const Outfit *outfit = &result->outfit;
    print_setting(job);
    print_scores(job, result);
    for (int toon = 0; toon < job->ids.count; toon++) {
        print_toon(job, toon, &outfit->loadouts[toon]);
    }
    print_moves(job, outfit);
    print_upgrades_in_place(job, outfit);
    print_unmet(job, outfit);
    print_summary(result);
}
