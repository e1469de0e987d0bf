#include "game/systems/dig_veins.h"

#include "base/set.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/rates/veins.h"

#include <math.h>
#include <string.h>

/* Where in the list one of the present section's is, or NONE. */
static int veins_find(const DigState *dig, int in_section) {
    for (int i = 0; i < dig->vein_count && in_section != NONE; i++) {
        if (dig->veins[i].in_section == in_section) {
            return i;
        }
    }
    return NONE;
}

/* The chances of a mine with no veins, before they are held to 1. The rates must be fresh. */
static void find_bare_chances(const Game *game, double *chances) {
    const Basis *basis = &game->rates.basis;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        chances[ore] = basis->chances[ore] / veins_factor(game, ore) *
                       (set_has(basis->rare_ores, ore) ? basis->luck : 1);
    }
}

void veins_put_in_order(Game *game) {
    DigState *dig = &game->state.dig;
    double bare[MAX_ORES];
    double added[MAX_ORES] = {0};
    game_refresh(game);
    find_bare_chances(game, bare);
    /* Under a law that counts vein blocks, each is worth its share of what the law adds. */
    const double blocks = fmax(1, metric_value(game, (Metric){METRIC_VEIN_BLOCKS, 0}));
    const double block_worth =
        game->rates.steady.rock_value * (1 - 1 / fmax(1, laws_factor(game, METRIC_VEIN_BLOCKS))) / blocks;
    for (int place = 0; place < dig->vein_count; place++) {
        int best = place;
        double best_gain = -1;
        for (int i = place; i < dig->vein_count; i++) {
            const Vein *vein = &dig->veins[i];
            const double room = fmax(0, 1 - bare[vein->ore] - added[vein->ore]);
            const double gain = fmin(room, bare[vein->ore] * vein_bonus(game, vein->blocks)) *
                                    game->rates.basis.ore_prices[vein->ore] +
                                block_worth * vein->blocks;
            if (vein->pinned != dig->veins[best].pinned ? vein->pinned : gain > best_gain) {
                best = i;
                best_gain = gain;
            }
        }
        const Vein chosen = dig->veins[best];
        memmove(&dig->veins[place + 1], &dig->veins[place], (size_t)(best - place) * sizeof chosen);
        dig->veins[place] = chosen;
        added[chosen.ore] += bare[chosen.ore] * vein_bonus(game, chosen.blocks);
    }
    dig->veins_at_work = veins_at_work(game);
    game_refresh(game);
}

void veins_record(Game *game, Vein vein) {
    DigState *dig = &game->state.dig;
    const int known = veins_find(dig, vein.in_section);
    if (known != NONE) {
        dig->veins[known].blocks = vein.blocks;
    } else {
        dig->vein_count = int_min(dig->vein_count + 1, MAX_VEINS);
        dig->veins[dig->vein_count - 1] = vein;
    }
    veins_put_in_order(game);
}

/* The worth of a rock with every vein taken away but this one, which may have no blocks. */
static double rock_value_with_only(const Game *game, Vein vein) {
    Effect undoing[MAX_ORES];
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        const double wanted = ore == vein.ore ? 1 + vein_bonus(game, vein.blocks) : 1;
        undoing[ore] = (Effect){.target = TARGET_ORE_CHANCE,
                                .subjects = set_of(ore),
                                .operation = OPERATION_MULTIPLY,
                                .value = wanted / veins_factor(game, ore)};
    }
    return production_with_effects(game, (EffectList){undoing, game->content->ore_count}).rock_value;
}

double veins_ore_factor(const Game *game) {
    const double bare = rock_value_with_only(game, (Vein){0});
    return bare > 0 ? game->rates.steady.rock_value / bare : 1;
}

double veins_income_factor(const Game *game) {
    return veins_ore_factor(game) * laws_factor(game, METRIC_VEIN_BLOCKS);
}

double vein_income_share(const Game *game, Vein vein) {
    const double bare = rock_value_with_only(game, (Vein){0});
    return bare > 0 ? fmax(0, rock_value_with_only(game, vein) / bare - 1) : 0;
}
