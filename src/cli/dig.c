#include "cli/cli.h"

#include "cli/interactive.h"
#include "ui/dig/sites.h"
#include "ui/dig/solo.h"
#include "ui/pages.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_GRADE = 2, DAILY_GRADE = 3, FRESH_SEEDS = 70000 };

static const Option OPTIONS[] = {
    SOLO_OPTIONS("how hard it is, from 1 to 5 (default 2, daily 3)", 1, HARDEST_GRADE)};

/* A fresh seed is short enough to pass on, and starts with plain rock. */
static SectionPlan plan_for(const SoloChoice *choice) {
    if (choice->kind == SOLO_DAILY) {
        return dig_solo_daily_plan(choice->seed, choice->weekday, choice->level);
    }
    const uint64_t fresh = choice->seed % FRESH_SEEDS * (DIG_RULE_COUNT + 1);
    return dig_solo_plan(choice->kind == SOLO_FRESH ? fresh : choice->seed, choice->level);
}

static void print_result(const Content *content, const DigSolo *solo, const DigResult *result) {
    printf("Paydirt dig, %s: %s, level %d\n", dig_solo_name(solo, result->plan).text,
           sites_name_rules(content, result->plan.rules).text, result->plan.grade);
    if (result->swept) {
        printf("Swept in %s", dig_solo_time(result->seconds).text);
    } else {
        printf("Left after %s, at %d of %d vein blocks,", dig_solo_time(result->seconds).text, result->cut,
               result->vein_blocks);
    }
    printf(" with %d of %d lamps lit", result->lamps, DIG_LAMPS);
    if (result->hints > 0) {
        printf(" and %d hint%s", result->hints, format_plural(result->hints));
    }
    putchar('\n');
}

static bool play(const Args *args, Game *game, Error *error) {
    const SoloChoice choice = interactive_choice(args, args_has(args, "--daily") ? DAILY_GRADE : FIRST_GRADE);
    DigSolo solo = {.plan = plan_for(&choice)};
    memcpy(solo.date.text, choice.date, sizeof choice.date);
    const Sitemap sitemap = solo_sitemap(&DIG_PAGE, &solo);
    const bool played = interactive_play(args, game, &sitemap, NULL, error);
    for (int i = int_max(0, solo.count - MOST_SOLO_RESULTS); i < solo.count; i++) {
        const DigResult *result = &solo.results[i % MOST_SOLO_RESULTS];
        /* A last section that was only looked at is left out. */
        if (result->cut > 0 || i == 0) {
            print_result(game->content, &solo, result);
        }
    }
    return played;
}

static ExitStatus run(const Args *args, Error *error) {
    return interactive_run(args, play, error);
}

const CliCommand CLI_DIG = {
    .name = "dig",
    .summary = "Cut the veins out of a section of rock, with no mine.",
    .details = "It is a puzzle that never needs a guess, and it touches no save. With no\n"
               "option it opens a fresh section, and then a deeper one with another rule.\n"
               "On the way out it prints the result.",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
