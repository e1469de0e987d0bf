#include "base/alloc.h"
#include "cli/cli.h"
#include "cli/interactive.h"
#include "game/engine/start.h"
#include "io/content.h"
#include "ui/dig/sites.h"
#include "ui/dig/solo.h"
#include "ui/pages.h"

#include <stdio.h>
#include <stdlib.h>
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

/* A last section that was only looked at is left out. */
static void print_results(const Content *content, const DigSolo *solo) {
    for (int i = int_max(0, solo->count - MOST_SOLO_RESULTS); i < solo->count; i++) {
        const DigResult *result = &solo->results[i % MOST_SOLO_RESULTS];
        if (result->cut > 0 || i == 0) {
            print_result(content, solo, result);
        }
    }
}

static ExitStatus run(const Args *args, Error *error) {
    SoloChoice choice;
    if (!interactive_read_choice(args, args_has(args, "--daily") ? DAILY_GRADE : FIRST_GRADE, &choice,
                                 error)) {
        return STATUS_USAGE;
    }
    Content *content = content_load(NULL, error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, content, choice.seed);
    DigSolo solo = {.plan = plan_for(&choice)};
    if (choice.kind == SOLO_DAILY) {
        memcpy(solo.date.text, choice.date, sizeof choice.date);
    }
    const bool played = interactive_play_solo(args, game, &DIG_PAGE, &solo, error);
    if (played) {
        print_results(content, &solo);
    }
    free(game);
    content_free(content);
    return played ? STATUS_DONE : STATUS_FAILED;
}

const CliCommand CLI_DIG = {
    .name = "dig",
    .summary = "Cut the veins out of a section of rock, with no mine.",
    .details = "It is a puzzle that never needs a guess, and it touches no save. With no\n"
               "option it opens a fresh section, and then a deeper one with another rule.\n"
               "On the way out it prints the result.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
};
