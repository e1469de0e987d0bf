#include "cli/optimize/report.h"

#include "base/format.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[160];
} Phrase;

static const char *toon_name(const Job *job, int toon) {
    return job->characters[toon].name.text;
}

/* To two decimals, without trailing zeros. */
static Phrase amount_of(bool is_percent, double value) {
    Phrase amount;
    text_format(amount.text, sizeof amount.text, "%.15g%s", round(value * 100) / 100, is_percent ? "%" : "");
    return amount;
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
static void print_change(const char *label, bool is_percent, double before, double after, int *printed) {
    if (before != 0 || after != 0) {
        const bool ends_line = (*printed)++ % 2 == 1;
        printf("%s%-19s%7s -> %7s%s", ends_line ? "   " : "  ", label, amount_of(is_percent, before).text,
               amount_of(is_percent, after).text, ends_line ? "\n" : "");
    }
}

/* Final stats where they are known, and what the mods add to the others. */
static void print_stats(const Job *job, int toon, const Loadout *loadout) {
    const Character *character = &job->characters[toon];
    const StatTotals before = job_totals(job, toon, &character->worn, false);
    const StatTotals after = job_totals(job, toon, loadout, true);
    unsigned shown = 0;
    int printed = 0;
    fputs(character->stats.known != 0 ? "  Final stats\n" : "", stdout);
    for (FinalStat stat = 0; (int)stat < BASE_STAT_COUNT; stat++) {
        const FinalStatRule *rule = &FINAL_STATS[stat];
        if (final_stat_is_known(&character->stats, stat)) {
            print_change(rule->label, final_stat_is_percent(stat),
                         final_stat(&character->stats, stat, &before),
                         final_stat(&character->stats, stat, &after), &printed);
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
        print_change(STAT_RULES[stat].label, STAT_RULES[stat].percent, before.of[stat], after.of[stat],
                     &printed);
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
               wearer->locked             ? " (locked)"
               : !toon_takes_mods(wearer) ? " (below level 50, so it takes no mods)"
               : same                     ? " (no change)"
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
    static const char *const WORDS[UPGRADE_COMBINATIONS] = {NULL, "level it to 15", "slice it to 6 pips",
                                                            "level it to 15, and slice it to 6 pips"};
    return WORDS[job_upgrades(job, toon, mod)];
}

static Phrase describe(const Mod *mod) {
    Phrase phrase;
    text_format(phrase.text, sizeof phrase.text, "%s %s, %d pip%s, level %d", SET_NAMES[mod->set],
                SHAPE_IDS[mod->shape], mod->pips, format_plural(mod->pips), mod->level);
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
    printf("       %s %s", amount_of(STAT_RULES[mod->primary.stat].percent, mod->primary.value).text,
           STAT_RULES[mod->primary.stat].label);
    for (int i = 0; i < mod->secondary_count; i++) {
        const StatBonus *bonus = &mod->secondaries[i];
        printf("%s%s %s", i == 0 ? " | " : ", ",
               amount_of(STAT_RULES[bonus->stat].percent, bonus->value).text, STAT_RULES[bonus->stat].label);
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

void report_for_people(const Job *job, const Result *result) {
    const Outfit *outfit = &result->outfit;
    report_opening(job, result);
    for (int toon = 0; toon < job->ids.count; toon++) {
        print_toon(job, toon, &outfit->loadouts[toon]);
    }
    print_moves(job, outfit);
    print_upgrades_in_place(job, outfit);
    report_closing(job, result);
}
