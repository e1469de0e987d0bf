/* The back room against its targets. The first argument, if any, is another number of nights. */
#include "base/text.h"
#include "io/content.h"
#include "night/outlook.h"
#include "sim/night.h"
#include "sim/night_careful.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { USUAL_NIGHTS = 2000, MOST_NIGHTS = 100000, CHARM_COLUMNS = 4 };

static int misses;

static double percent(int part, int whole) {
    return whole > 0 ? 100.0 * part / whole : 0;
}

static void report(const char *name, double value, double low, double high) {
    const bool met = value >= low && value <= high;
    printf("  %-44s %6.1f   target %g to %g%s\n", name, value, low, high, met ? "" : "   MISSED");
    misses += !met;
}

static void report_charms(const NightContent *content, const NightTrial *trial) {
    int most = 0;
    int least = trial->wins;
    puts("  Each charm's share of the careful wins, in percent");
    for (int charm = 0; charm < content->charm_count; charm++) {
        const int wins = trial->wins_with[charm];
        printf("    %-15s %4.1f%s", content->charms[charm].entry.name, percent(wins, trial->wins),
               (charm + 1) % CHARM_COLUMNS == 0 || charm + 1 == content->charm_count ? "\n" : "");
        most = int_max(most, wins);
        least = content->charms[charm].reserved ? least : int_min(least, wins);
    }
    report("the commonest charm, % of wins", percent(most, trial->wins), 0, 50);
    report("the rarest charm, wins", least, 1, trial->wins);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* For each round that the careful bot comes to. */
static void report_outlooks(const NightContent *content) {
    enum { ROUNDS = 500 };
    double times[ROUNDS];
    int too_wide = 0;
    Night night = {0};
    for (int count = 0; count < ROUNDS;) {
        if (!night_is_on(&night)) {
            night_begin(content, &night, night_plain_setup((uint64_t)night.seed + 1));
        }
        const NightChoice choice = night.phase == NIGHT_READY     ? (NightChoice){NIGHT_PULL, 0}
                                   : night.phase == NIGHT_HOLDING ? holds_choose(content, &night)
                                                                  : shopping_choose(content, &night);
        if (choice.move == NIGHT_LEAVE_SHOP) {
            const clock_t start = clock();
            Outlook *outlook = outlook_create(content, &night);
            OutlookState state = OUTLOOK_WORKING;
            for (double chance = 0; state == OUTLOOK_WORKING;) {
                state = outlook_work(outlook, 8, &chance);
            }
            outlook_destroy(outlook);
            too_wide += state == OUTLOOK_TOO_WIDE;
            times[count++] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        }
        night_play(content, &night, choice.move, choice.argument);
        if (choice.move == NIGHT_HOLD) {
            night_play(content, &night, NIGHT_RESPIN, 0);
        }
    }
    qsort(times, ROUNDS, sizeof times[0], compare_times);
    printf("  a round's chance, over %d rounds: median %.0f ms, slowest %.0f ms, %d past counting\n", ROUNDS,
           times[ROUNDS / 2], times[ROUNDS - 1], too_wide);
}

static void report_variants(const NightContent *content, int nights) {
    printf(
        "  Careful wins on each cabinet and at each level of stakes, in percent of %d nights, and the pay\n",
        nights);
    for (int i = 1; i < content->cabinet_count + NIGHT_LEVELS - 1; i++) {
        NightSetup setup = night_plain_setup(2);
        const bool cabinet = i < content->cabinet_count;
        setup.cabinet = cabinet ? i : 0;
        setup.level = cabinet ? 0 : i - content->cabinet_count + 1;
        const NightTrial trial = night_trial(content, setup, SKILL_CAREFUL, nights);
        printf("    %-15s %4.0f %5.1f\n",
               cabinet ? content->cabinets[i].entry.name : content->levels[setup.level].entry.name,
               percent(trial.wins, nights), trial.pay / nights);
    }
}

/* With the world's standing rule, and its own charms on sale. */
static void report_law(const Content *content, const WorldInfo *world, int nights) {
    NightSetup setup = night_plain_setup(3);
    setup.standing = (StandingRules){world->law.house_rule != NIGHT_NONE, {world->law.house_rule}};
    setup.reserved_charms = world->charms;
    const NightTrial trial = night_trial(&content->night, setup, SKILL_CAREFUL, nights);
    char name[64];
    text_format(name, sizeof name, "%s: careful, nights cleared, %%", world->entry.name);
    report(name, percent(trial.wins, nights), 40, 80);
    for (int charm = 0; charm < content->night.charm_count; charm++) {
        if (world->charms[charm]) {
            text_format(name, sizeof name, "  %s, %% of wins", content->night.charms[charm].entry.name);
            report(name, percent(trial.wins_with[charm], trial.wins), 0.1, 50);
        }
    }
}

int main(int argc, char **argv) {
    const int nights = argc > 1 ? int_clamp((int)strtol(argv[1], NULL, 10), 10, MOST_NIGHTS) : USUAL_NIGHTS;
    Error error;
    Content *content = content_load(NULL, &error);
    if (content == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    const clock_t start = clock();
    const NightTrial careful = night_trial(&content->night, night_plain_setup(1), SKILL_CAREFUL, nights);
    const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / nights;
    const NightTrial careless = night_trial(&content->night, night_plain_setup(1), SKILL_CARELESS, nights);
    printf("\nThe back room, over %d nights on the first cabinet at the lowest stakes\n", nights);
    report("careful: nights cleared, %", percent(careful.wins, nights), 40, 70);
    report("careless: nights cleared, %", percent(careless.wins, nights), 0, 5);
    report("careless: pulls that pay, %", percent(careless.paying_pulls, careless.pulls), 50, 100);
    report("careless: nights lost in the first round, %", percent(careless.lost_first_round, nights), 0, 10);
    report("careful's pay over careless's", careful.pay / careless.pay, 2, INFINITY);
    report("careful: processor time for a night, ms", milliseconds, 0, 15);
    printf("  rounds cleared a night: careful %.1f, careless %.1f. Pulls in a careful night: %.0f\n",
           (double)careful.rounds / nights, (double)careless.rounds / nights, (double)careful.pulls / nights);
    printf("  pay for a token, in the classic machine's: careful %.2f in %.0f s, careless %.2f in %.0f s\n",
           careful.pay / nights, careful.seconds / nights, careless.pay / nights, careless.seconds / nights);
    report_outlooks(&content->night);
    report_charms(&content->night, &careful);
    report_variants(&content->night, nights / 10);
    for (int world = EARTH + 1; world < content->world_count; world++) {
        report_law(content, &content->worlds[world], nights / 4);
    }
    content_free(content);
    return misses > 0;
}
