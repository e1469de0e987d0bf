#include "sim/night_forecast.h"

#include "base/common.h"
#include "base/set.h"
#include "sim/night_holds.h"

/* Longer runs of wins or losses count as this long. */
enum { LONGEST_RUN = 20, RUNS = 2 * LONGEST_RUN + 1, NO_RUN = LONGEST_RUN };

/* By the run before a pull: NO_RUN, plus the wins in a row or less the losses. */
typedef struct {
    double chance[RUNS];
    double last_win[RUNS]; /* its mean, times the chance */
} Runs;

static bool reads_runs(const NightMachine *machine) {
    const BitSet of_runs = set_of(GAUGE_LOSSES) | set_of(GAUGE_WINS) | set_of(GAUGE_LAST_WIN);
    return (machine_gauges(machine) & of_runs) != 0;
}

/* Moves the runs on by the pull that `night` has come to, and returns its mean. */
static double pull_after_runs(const NightContent *content, Night *night, Runs *runs) {
    Runs next = {0};
    double chips = 0;
    for (int run = 0; run < RUNS; run++) {
        const double chance = runs->chance[run];
        if (chance <= 0) {
            continue;
        }
        night->wins = int_max(0, run - NO_RUN);
        night->losses = int_max(0, NO_RUN - run);
        night->last_win = runs->last_win[run] / chance;
        NightMachine machine;
        machine_build(&machine, content, night);
        const PullOdds odds = holds_pull_odds(&machine);
        const int won = int_clamp(run + 1, NO_RUN + 1, RUNS - 1);
        next.chance[won] += chance * odds.pays;
        next.last_win[won] += chance * odds.mean;
        next.chance[int_clamp(run - 1, 0, NO_RUN - 1)] += chance * (1 - odds.pays);
        chips += chance * odds.mean;
    }
    *runs = next;
    return chips;
}

double forecast_round_chips(const NightContent *content, const Night *night) {
    Night then = *night;
    NightMachine machine;
    machine_build(&machine, content, &then);
    const bool by_runs = reads_runs(&machine);
    Runs runs = {.chance[NO_RUN] = 1};
    double chips = 0;
    for (; then.pulls_used < machine.pulls; then.pulls_used++) {
        machine_build(&machine, content, &then);
        chips += by_runs ? pull_after_runs(content, &then, &runs) : holds_mean_pull(&machine, CHIP_LIMIT);
    }
    return chips;
}
