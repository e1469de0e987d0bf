/* On the last pull it plays exactly. Before that it guesses, as a person does: the chance to make up what is
 * missing falls smoothly with the ratio of that to what the remaining pulls bring on average. */
#include "sim/night_holds.h"

#include "base/alloc.h"
#include "base/common.h"
#include "night/outlook.h"

#include <math.h>
#include <stdlib.h>

enum { EXACT_WORK = 30 };

Worth holds_mean_pull(const PullTable *table, double enough) {
    Worth *worths = alloc_resize(NULL, (size_t)table->yield_count, sizeof *worths);
    for (int yield = 0; yield < table->yield_count; yield++) {
        for (int respins = 0; respins <= table->most.respins_left; respins++) {
            for (int nudges = 0; nudges <= table->most.nudges_left; nudges++) {
                worths[yield].left[respins][nudges] = fmin(table->yields[yield].chips, enough);
            }
        }
    }
    const Worth mean = pull_worth(table, worths);
    free(worths);
    return mean;
}

/* The respins are shared out evenly, beside the one that each pull brings. A nudge counts as one and a half.
 */
static double chips_to_come(const Worth *mean, int pulls, int respins, int nudges) {
    const double each = fmin(1 + (respins + 1.5 * nudges) / pulls, MOST_RESPINS);
    const double first = mean->left[1][0] - mean->left[0][0];
    return pulls * (mean->left[0][0] + first * each / (1 + 0.08 * (each - 1)));
}

/* The next pull stands for all that are left. */
static Worth mean_of_next_pull(const NightMachine *machine, double needed) {
    NightMachine next = *machine;
    next.wanted = night_wanted(machine->night, machine->night->pulls_used + 1);
    PullTable table;
    pull_table_build(&table, &next, 1, 0);
    const Worth mean = holds_mean_pull(&table, needed);
    pull_table_free(&table);
    return mean;
}

static NightChoice guess(const NightMachine *machine) {
    const Spins spins = machine_spins(machine);
    const int pulls_after = int_max(1, machine_pulls_left(machine) - 1);
    const double needed = machine->mark - machine->night->chips;
    PullTable table;
    pull_table_build(&table, machine, spins.respins_left, spins.nudges_left);
    const Worth mean = mean_of_next_pull(machine, needed);
    Worth *worths = alloc_zeroed((size_t)table.yield_count, sizeof *worths);
    for (int respins = 0; respins <= spins.respins_left; respins++) {
        for (int nudges = 0; nudges <= spins.nudges_left; nudges++) {
            const double to_come = chips_to_come(&mean, pulls_after, respins, nudges) + 1e-9;
            for (int yield = 0; yield < table.yield_count; yield++) {
                const double ratio = fmax(0, needed - table.yields[yield].chips) / to_come;
                /* Clearing now also saves a pull, which is a coin. */
                worths[yield].left[respins][nudges] = ratio == 0 ? 1.02 : 1 / (1 + 1.3 * ratio * ratio);
            }
        }
    }
    const NightChoice choice = pull_best_move(&table, worths, machine->night);
    free(worths);
    pull_table_free(&table);
    return choice;
}

NightChoice holds_choose(const NightContent *content, const Night *night) {
    NightMachine machine;
    machine_build(&machine, content, night);
    if (night->chips + night_showing(&machine, NULL).chips >= machine.mark) {
        return (NightChoice){NIGHT_TAKE, 0};
    }
    if (machine_pulls_left(&machine) > 1) {
        return guess(&machine);
    }
    Outlook *outlook = outlook_create(content, night);
    double chance = 0;
    const bool known = outlook_work(outlook, EXACT_WORK, &chance) == OUTLOOK_KNOWN;
    const NightChoice choice = known ? outlook_best_move(outlook, night) : guess(&machine);
    outlook_destroy(outlook);
    return choice;
}
