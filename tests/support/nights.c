#include "support/nights.h"

#include "support/games.h"

Night nights_bare(const NightContent *content, NightSetup setup) {
    Night night;
    night_begin(content, &night, setup);
    night.phase = NIGHT_READY;
    night.house_rules[0] = night.house_rules[1] = NIGHT_NONE;
    return night;
}

Night nights_random(Rng *rng) {
    const NightContent *content = &games_content()->night;
    NightSetup setup = night_plain_setup(rng_next(rng));
    setup.cabinet = rng_below(rng, content->cabinet_count);
    setup.level = rng_below(rng, NIGHT_LEVELS);
    setup.standing.count = rng_below(rng, 3);
    for (int i = 0; i < setup.standing.count; i++) {
        setup.standing.rules[i] = rng_below(rng, content->house_rule_count);
    }
    setup.coins = rng_below(rng, 20);
    setup.charm_slots = MAX_CHARM_SLOTS;
    Night night = nights_bare(content, setup);
    for (int i = 0; i < 3; i++) {
        night.strip[rng_below(rng, NIGHT_STOPS)] = (Stop){(Symbol)rng_below(rng, SYMBOL_COUNT), i > 0};
        night.raises[rng_below(rng, LINE_GROUP_COUNT)]++;
        night.places[i] = rng_below(rng, NIGHT_STOPS);
    }
    night.charm_count = rng_below(rng, MAX_CHARM_SLOTS + 1);
    for (int slot = 0; slot < night.charm_count; slot++) {
        night.charms[slot] = (OwnedCharm){rng_below(rng, content->charm_count), rng_below(rng, 4)};
    }
    night.cleared = rng_below(rng, NIGHT_ROUNDS + 2);
    night.pulls_used = night.losses = rng_below(rng, 2);
    return night;
}

void nights_give_charm(Night *night, const char *id) {
    night->charms[night->charm_count++] = (OwnedCharm){games_row(CONTENT_CHARM, id), 0};
}

void nights_fill_strip(Night *night, Symbol symbol) {
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        night->strip[stop] = (Stop){symbol, false};
    }
}
