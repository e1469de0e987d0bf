#include "mine/mine.h"

#include "base/amount.h"
#include "mine/binomial.h"

#include <float.h>
#include <math.h>
#include <stddef.h>

const Ore MINE_DEFAULT_ORES[MINE_DEFAULT_ORE_COUNT] = {{"iron", 1, 0}, {"copper", 0.1, 1}, {"gold", 0.01, 2}};

void mine(double count, MineMethod method, const Ore *ores, int ore_count, double *amounts) {
    if (ores == NULL) {
        ores = MINE_DEFAULT_ORES;
        ore_count = MINE_DEFAULT_ORE_COUNT;
    }
    for (int i = 0; i < ore_count; i++) {
        amounts[i] = amount_clamp(method.roll(method.context, &ores[i], amount_clamp(count)));
    }
}

static double roll_random(void *rng, const Ore *ore, double count) {
    return rng_unit(rng) <= ore->chance && ore->chance > 0 ? count : 0;
}

static double roll_batch(void *rng, const Ore *ore, double count) {
    return binomial_draw(rng, floor(count), ore->chance);
}

/* 0.29 x 50 is a half in decimals but falls just short in doubles, so a half gets that much slack. */
static double round_half_up(double exact) {
    const double slack = exact < 1e12 ? exact * 2 * DBL_EPSILON : 0;
    const double whole = floor(exact);
    return exact - whole >= 0.5 - slack ? whole + 1 : whole;
}

static double roll_pure(void *context, const Ore *ore, double count) {
    double *remainders = context;
    if (!(ore->chance > 0) || count == 0) {
        return 0;
    }
    const double exact =
        (ore->chance < 1 ? ore->chance : 1) * count + (remainders ? remainders[ore->slot] : 0);
    const double amount = exact > 0 ? round_half_up(exact) : 0;
    if (remainders != NULL) {
        remainders[ore->slot] = exact - amount > -0.5 ? exact - amount : -0.5;
    }
    return amount;
}

MineMethod mine_random(Rng *rng) {
    return (MineMethod){roll_random, rng};
}

MineMethod mine_batch(Rng *rng) {
    return (MineMethod){roll_batch, rng};
}

MineMethod mine_pure(double *remainders) {
    return (MineMethod){roll_pure, remainders};
}
