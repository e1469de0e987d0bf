#include "night/night.h"

#include "base/common.h"

#include <string.h>

enum { ROUNDS_BETWEEN_RULES = 3 };

int night_house_rule(const Night *night, int round) {
    const bool ruled = round > 0 && round % ROUNDS_BETWEEN_RULES == 0;
    return ruled ? night->house_rules[(round / ROUNDS_BETWEEN_RULES - 1) % NIGHT_HOUSE_RULES] : NIGHT_NONE;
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

/* Each round puts the symbols in an order, and those on the strip are wanted in turn. Diamonds never are,
 * since they are worth holding anyway. */
Symbol night_wanted(const Night *night, int pull) {
    Rng rng = night_draw(night, DRAW_WANTED, 0);
    Stop order[SYMBOL_COUNT] = {0};
    strip_shuffle(order, (const int[SYMBOL_COUNT]){1, 1, 1, 1, 1, 1, 1}, &rng);
    BitSet on_strip = 0;
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        on_strip |= set_of((int)night->strip[stop].symbol);
    }
    int count = 0;
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        if (order[i].symbol != SYMBOL_DIAMOND && set_has(on_strip, (int)order[i].symbol)) {
            order[count++] = order[i];
        }
    }
    return count > 0 ? order[pull % count].symbol : SYMBOL_COUNT;
}

double night_pay_share(const NightContent *content, int rounds) {
    const int extra = int_max(0, rounds - NIGHT_ROUNDS);
    const double base = rounds > 0 ? content->tuning.pay[rounds - extra - 1] : 0;
    return base + content->tuning.extra_pay * extra * (extra + 1) / 2;
}

Rng night_draw(const Night *night, DrawKind kind, int number) {
    Rng rng = rng_seeded((uint64_t)night->seed);
    const uint64_t draw = (uint64_t)kind << 48 | (uint64_t)night->cleared << 32 | (uint64_t)number;
    return rng_seeded(rng_next(&rng) ^ draw);
}
