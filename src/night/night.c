#include "night/night.h"

#include "base/common.h"

#include <string.h>

static const int RULED_ROUNDS[NIGHT_HOUSE_RULES] = {3, 6};

int night_round(const Night *night) {
    return int_min(night->cleared, NIGHT_ROUNDS - 1);
}

int night_house_rule(const Night *night, int round) {
    for (int i = 0; i < NIGHT_HOUSE_RULES; i++) {
        if (RULED_ROUNDS[i] == round) {
            return night->house_rules[i];
        }
    }
    return NIGHT_NONE;
}

bool night_owns(const Night *night, int charm) {
    for (int slot = 0; slot < night->charm_count; slot++) {
        if (night->charms[slot].charm == charm) {
            return true;
        }
    }
    return false;
}

void night_drop_charm(Night *night, int slot) {
    night->charm_count--;
    memmove(&night->charms[slot], &night->charms[slot + 1],
            (size_t)(night->charm_count - slot) * sizeof(OwnedCharm));
    night->charms[night->charm_count] = (OwnedCharm){NIGHT_NONE, 0};
}

void night_add_coins(Night *night, int coins) {
    night->coins = int_clamp(night->coins + coins, 0, NIGHT_COUNT_LIMIT);
}

int night_change_stops(Night *night, Symbol from, Symbol to, int count) {
    const int changed = from == to ? 0 : int_clamp(count, 0, night->stops[from]);
    night->stops[from] -= changed;
    night->stops[to] += changed;
    return changed;
}

Rng night_draw(Night *night) {
    Rng rng = rng_seeded((uint64_t)night->seed);
    /* Few enough bits for a number in a save. */
    night->seed = (int64_t)(rng_next(&rng) >> 12);
    return rng;
}
