/* Spins and swings a second, in processor time. */
#include "base/common.h"
#include "mine/mine.h"
#include "slots/slots.h"

#include <stdio.h>
#include <time.h>

enum { SPINS = 100000000, SWINGS = 2000000 };

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

int main(void) {
    Rng rng = rng_seeded(1);
    puts("\nThe slot machine (target: 50 million spins a second)");
    for (Machine machine = MACHINE_PLAIN; machine <= MACHINE_WILD; machine++) {
        const double start = cpu_seconds();
        const double returned = slots_simulate(&rng, machine, SPINS);
        printf("  %-6s %4.0f million a second, returning %.4f of an exact %.6f\n",
               machine == MACHINE_WILD ? "wild" : "plain", SPINS / (cpu_seconds() - start) / 1e6, returned,
               slots_odds(machine).payback);
    }
    puts("The mine function: the batch method on three ores");
    const double counts[] = {1, 1e3, 1e9, 1e300};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        double amounts[MINE_DEFAULT_ORE_COUNT];
        const double start = cpu_seconds();
        for (int swing = 0; swing < SWINGS; swing++) {
            mine(counts[i], mine_batch(&rng), NULL, 0, amounts);
        }
        printf("  count %-7g %4.0f ns a call\n", counts[i], (cpu_seconds() - start) / SWINGS * 1e9);
    }
    return 0;
}
