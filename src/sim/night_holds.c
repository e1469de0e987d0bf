/* On the last pull it plays exactly. Before that it guesses, as a person does: the chance to make up what is
 * missing falls smoothly with the ratio of that to what the remaining pulls bring on average. */
#include "sim/night_holds.h"

#include "base/alloc.h"
#include "base/common.h"
#include "night/outlook.h"

#include <math.h>
#include <stdlib.h>

enum { EXACT_WORK = 30 };

PullMeans holds_pull_means(const NightMachine *machine, double enough) {
    const int respins = int_min(machine->respins, 1);
    PullTable table = pull_table_of(machine, respins, 0);
    Worth *worths = alloc_resize(NULL, (size_t)table.yield_count, sizeof *worths);
    for (int yield = 0; yield < table.yield_count; yield++) {
        worths[yield].left[0][0] = worths[yield].left[1][0] = fmin(table.yields[yield].chips, enough);
    }
    const Worth mean = pull_worth(&table, worths);
    free(worths);
    pull_table_free(&table);
    return (PullMeans){mean.left[0][0], mean.left[respins][0]};
}

/* A nudge does about as much as one and a half respins, and each does a little less than the one before. */
double holds_chips_to_come(PullMeans means, int pulls, int respins, int nudges) {
    const double each = fmin(1 + (respins + 1.5 * nudges) / pulls, MOST_RESPINS);
    const double gain = means.with_a_respin - means.as_it_lands;
    return pulls * (means.as_it_lands + gain * each / (1 + 0.08 * (each - 1)));
}

static NightChoice guess(const NightMachine *machine) {
    const Spins spins = machine_spins(machine);
    const int pulls_after = int_max(1, machine_pulls_left(machine) - 1);
    const double needed = machine->mark - machine->night->chips;
    PullTable table = pull_table_of(machine, spins.respins_left, spins.nudges_left);
    /* The next pull stands for all that are left. */
    NightMachine next = *machine;
    next.wanted = night_wanted(machine->night, machine->night->pulls_used + 1);
    const PullMeans means = holds_pull_means(&next, needed);
    Worth *worths = alloc_zeroed((size_t)table.yield_count, sizeof *worths);
    for (int respins = 0; respins <= spins.respins_left; respins++) {
        for (int nudges = 0; nudges <= spins.nudges_left; nudges++) {
            const double to_come = holds_chips_to_come(means, pulls_after, respins, nudges) + 1e-9;
            for (int yield = 0; yield < table.yield_count; yield++) {
                const double ratio = fmax(0, needed - table.yields[yield].chips) / to_come;
                /* Clearing now also saves a pull, which is a coin. */
                worths[yield].left[respins][nudges] = ratio == 0 ? 1.02 : 1 / (1 + 1.3 * ratio * ratio);
            }
        }
    }
    const NightChoice choice = pull_best_move(&table, worths, machine->night->places, spins);
    free(worths);
    pull_table_free(&table);
    return choice;
}

NightChoice holds_choose(const NightContent *content, const Night *night) {
    const NightMachine machine = machine_of(content, night);
    const Spins spins = machine_spins(&machine);
    if (spins.respins_left + spins.nudges_left == 0 ||
        night->chips + night_showing(&machine, NULL).chips >= machine.mark) {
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
