#include "cli/optimize/report.h"

#include "base/format.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* To two decimals, without trailing zeros. */
static Text amount_of(bool is_percent, double value) {
    return text_printf("%.15g%s", round(value * 100) / 100, is_percent ? "%" : "");
}

static Text sets_of(const Job *job, const Loadout *loadout, unsigned upgrades) {
    Mod room[SHAPE_COUNT];
    const WornMods worn = problem_worn(&job->problem, loadout, upgrades, room);
    Text sets = {""};
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const SetCount count = worn_set_count(&worn, set);
        for (int i = 0; i < count.bonuses; i++) {
            text_add_item(&sets, ", ", "%s%s", SET_NAMES[set], i < count.doubled ? " (max)" : "");
        }
    }
    return sets.text[0] != '\0' ? sets : (Text){"none"};
}

/* Stats stand two to a line, under a heading that is printed with the first of them. */
typedef struct {
    const char *heading;
    int count;
} StatList;

static void print_change(StatList *list, const char *label, bool is_percent, double before, double after) {
    if (before != 0 || after != 0) {
        printf("%s%s%-19s%7s -> %7s", list->count == 0 ? list->heading : "",
               list->count % 2 == 0 ? "\n  " : "   ", label, amount_of(is_percent, before).text,
               amount_of(is_percent, after).text);
        list->count++;
    }
}

/* Final stats where they are known, and what the mods add to the others. */
static void print_stats(const Job *job, int toon, const Loadout *loadout) {
    const BaseStats *base = &job->toons[toon].stats;
    const StatTotals before = job_totals(job, toon, NULL);
    const StatTotals after = job_totals(job, toon, loadout);
    unsigned shown = 0;
    StatList list = {"\n  Final stats", 0};
    for (FinalStat stat = 0; (int)stat < BASE_STAT_COUNT; stat++) {
        const FinalStatRule *rule = &FINAL_STATS[stat];
        if (final_stat_is_known(base, stat)) {
            print_change(&list, rule->label, final_stat_is_percent(stat), final_stat(base, stat, &before),
                         final_stat(base, stat, &after));
            shown |= 1U << rule->points | 1U << rule->share;
        }
    }
    list = (StatList){shown != 0 ? "\n  From the mods" : "", 0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if ((shown >> stat & 1U) == 0) {
            print_change(&list, STAT_RULES[stat].label, STAT_RULES[stat].percent, before.of[stat],
                         after.of[stat]);
        }
    }
    putchar('\n');
}

static void print_toon(const Job *job, int toon, const Loadout *loadout) {
    const Toon *wearer = &job->toons[toon];
    const bool same = memcmp(loadout, &wearer->worn, sizeof *loadout) == 0;
    if (job_outfits(job, toon)) {
        printf("\n%s: score %.2f -> %.2f%s\n", job->names[toon].text,
               problem_toon_score(&job->problem, toon, &wearer->worn),
               problem_toon_score(&job->problem, toon, loadout),
               wearer->locked             ? " (locked)"
               : !toon_takes_mods(wearer) ? " (below level 50, so it takes no mods)"
               : same                     ? " (no change)"
                                          : "");
    } else if (!same) {
        printf("\n%s: not in the weights, and gives up mods\n", job->names[toon].text);
    } else {
        return;
    }
    printf("  Sets before     %s\n  Sets after      %s", sets_of(job, &wearer->worn, 0).text,
           sets_of(job, loadout, toon_upgrades(wearer)).text);
    print_stats(job, toon, loadout);
}

static const char *const UPGRADE_WORDS[UPGRADE_COMBINATIONS] = {NULL, "level it to 15", "slice it to 6 pips",
                                                                "level it to 15, and slice it to 6 pips"};

static Text describe(const Mod *mod) {
    return text_printf("%s %s, %d pip%s, level %d", SET_NAMES[mod->set], SHAPE_IDS[mod->shape], mod->pips,
                       format_plural(mod->pips), mod->level);
}

static void print_bonus(const char *joint, StatBonus bonus) {
    printf("%s%s %s", joint, amount_of(STAT_RULES[bonus.stat].percent, bonus.value).text,
           STAT_RULES[bonus.stat].label);
}

static void print_move(const Job *job, const ModMove *move, int number) {
    const Mod *mod = &job->inventory.mods[move->mod];
    printf("%5d. %s: %s%s\n", number, describe(mod).text, move->to == NO_TOON ? "" : "from ",
           move->to == NO_TOON     ? "take it off"
           : move->from == NO_TOON ? "the spare mods"
                                   : job->names[move->from].text);
    print_bonus("       ", mod->primary);
    for (int i = 0; i < mod->secondary_count; i++) {
        print_bonus(i == 0 ? " | " : ", ", mod->secondaries[i]);
    }
    const unsigned upgrades = job_upgrades(job, move->to, move->mod);
    puts(upgrades != 0 ? text_printf("\n       Then %s.", UPGRADE_WORDS[upgrades]).text : "");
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
            printf("\nOn %s:\n", job->names[toon].text);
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
            const unsigned upgrades = job_upgrades(job, toon, mod);
            if (upgrades != 0 && mod == job->toons[toon].worn.mods[shape]) {
                printf("%s  %s: %s: %s\n", heading, job->names[toon].text,
                       describe(&job->inventory.mods[mod]).text, UPGRADE_WORDS[upgrades]);
                heading = "";
            }
        }
    }
}

void report_for_people(const Job *job, const Result *result, const UnmetList *unmet) {
    const Outfit *outfit = &result->outfit;
    summary_print_opening(job, result, unmet);
    for (int toon = 0; toon < job->ids.count; toon++) {
        print_toon(job, toon, &outfit->loadouts[toon]);
    }
    print_moves(job, outfit);
    print_upgrades_in_place(job, outfit);
    summary_print_closing(job, result, unmet);
}
