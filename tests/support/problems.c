#include "support/problems.h"

#include "base/alloc.h"
#include "base/text.h"
#include "cli/cli.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Mod random_mod(Rng *rng, Shape shape, ModSet set, int level) {
    const Stat primary = SHAPE_RULES[shape].primaries[rng_below(rng, SHAPE_RULES[shape].primary_count)];
    Mod mod = {.shape = shape, .set = set, .pips = 5, .level = level};
    mod.primary = (StatBonus){primary, STAT_RULES[primary].best_primary * (level + 1) / (MOD_MAX_LEVEL + 1)};
    while (mod.secondary_count < MOD_MAX_SECONDARIES) {
        const Stat stat = (Stat)rng_below(rng, GAME_STAT_COUNT);
        const int rolls = 1 + rng_below(rng, 1 + level / 7);
        const double value = STAT_RULES[stat].best_secondary * rolls * rng_between(rng, 0.1, 0.2);
        if (value > 0) {
            mod.secondaries[mod.secondary_count++] = (StatBonus){stat, value};
        }
    }
    return mod;
}

static MadeUp start(uint64_t seed, int mod_count, int toon_count) {
    MadeUp made_up = {.mods = alloc_zeroed((size_t)mod_count, sizeof(Mod)),
                      .usable = alloc_zeroed((size_t)mod_count, sizeof(bool)),
                      .toons = alloc_zeroed((size_t)toon_count, sizeof(Toon))};
    made_up.problem = (Problem){
        made_up.mods, mod_count, made_up.usable, made_up.toons, toon_count, (Rules)(seed % RULES_COUNT), 0,
        seed};
    return made_up;
}

static Toon random_toon(Rng *rng, int least_weight) {
    Toon toon = {.worn = LOADOUT_EMPTY};
    const int priority = 1 + rng_below(rng, 20);
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        toon.per_unit[stat] =
            stat_per_unit((Stat)stat, priority, least_weight + rng_below(rng, 11 - least_weight));
    }
    toon.priority = priority;
    return toon;
}

static void hand_out(MadeUp *made_up, Rng *rng) {
    for (int mod = 0; mod < made_up->problem.mod_count && made_up->problem.toon_count > 0; mod++) {
        if (rng_below(rng, 4) > 0) {
            made_up->toons[rng_below(rng, made_up->problem.toon_count)].worn.mods[made_up->mods[mod].shape] =
                mod;
        }
    }
}

MadeUp problems_roster(uint64_t seed, int mod_count, int toon_count) {
    Rng rng = rng_seeded(seed);
    MadeUp made_up = start(seed, mod_count, toon_count);
    for (int mod = 0; mod < mod_count; mod++) {
        const Shape shape = (Shape)rng_below(&rng, SHAPE_COUNT);
        const ModSet set = (ModSet)rng_below(&rng, SET_COUNT);
        const int level = rng_below(&rng, 4) > 0 ? MOD_MAX_LEVEL : 1 + rng_below(&rng, MOD_MAX_LEVEL);
        made_up.mods[mod] = random_mod(&rng, shape, set, level);
        made_up.usable[mod] = true;
    }
    for (int toon = 0; toon < toon_count; toon++) {
        made_up.toons[toon] = random_toon(&rng, 0);
    }
    hand_out(&made_up, &rng);
    return made_up;
}

void problems_round_speeds(MadeUp *made_up) {
    for (Mod *mod = made_up->mods; mod < made_up->mods + made_up->problem.mod_count; mod++) {
        for (int i = 0; i <= mod->secondary_count; i++) {
            StatBonus *bonus = i == 0 ? &mod->primary : &mod->secondaries[i - 1];
            bonus->value = bonus->stat == STAT_SPEED ? round(bonus->value) : bonus->value;
        }
    }
}

MadeUp problems_tiny(uint64_t seed) {
    Rng rng = rng_seeded(seed);
    const bool crowded = rng_below(&rng, 5) == 0;
    const int mod_count = crowded ? rng_below(&rng, 6) : 8 + rng_below(&rng, 6);
    const int toon_count = crowded ? rng_below(&rng, 8) : 2 + rng_below(&rng, 3);
    MadeUp made_up = start(seed, mod_count, toon_count);
    const int shapes = rng_below(&rng, 3) == 0 ? 3 + rng_below(&rng, 3) : SHAPE_COUNT;
    const int first_set = rng_below(&rng, SET_COUNT);
    const int sets = 1 + rng_below(&rng, 3);
    const bool filtered = rng_below(&rng, 4) == 0;
    for (int mod = 0; mod < mod_count; mod++) {
        const Shape shape = (Shape)rng_below(&rng, shapes);
        const ModSet set = (ModSet)((first_set + rng_below(&rng, sets)) % SET_COUNT);
        made_up.mods[mod] = random_mod(&rng, shape, set, rng_below(&rng, 3) > 0 ? MOD_MAX_LEVEL : 12);
        made_up.usable[mod] = !filtered || rng_below(&rng, 4) > 0;
    }
    const int least_weight = rng_below(&rng, 3) == 0 ? -10 : 0;
    const bool close_rivals = rng_below(&rng, 2) == 0;
    for (int toon = 0; toon < toon_count; toon++) {
        const int quirk = rng_below(&rng, 12);
        Toon *each = &made_up.toons[toon];
        *each = quirk == 0 ? (Toon){.worn = LOADOUT_EMPTY} : random_toon(&rng, least_weight);
        for (int stat = 0; toon > 0 && (close_rivals || quirk == 1) && stat < STAT_COUNT; stat++) {
            each->per_unit[stat] =
                made_up.toons[0].per_unit[stat] * (quirk == 1 ? 1 : rng_between(&rng, 0.7, 1.3));
        }
        each->locked = quirk == 2;
    }
    hand_out(&made_up, &rng);
    made_up.problem.move_cost = rng_below(&rng, 3) == 0 ? rng_between(&rng, 0, 20) : 0;
    return made_up;
}

void problems_make_nearly_equal(const Problem *problem, Toon *toons) {
    Rng rng = rng_seeded(problem->seed);
    const Toon first = toons[0];
    for (Toon *toon = toons; toon < toons + problem->toon_count; toon++) {
        for (int stat = 0; toon->priority > 0 && stat < STAT_COUNT; stat++) {
            toon->per_unit[stat] = first.per_unit[stat] * rng_between(&rng, 0.9, 1.1);
        }
        toon->priority = toon->priority > 0;
    }
}

void problems_free(MadeUp *made_up) {
    free(made_up->mods);
    free(made_up->usable);
    free(made_up->toons);
}

const Reference REFERENCES[REFERENCE_COUNT] = {
    {"rancor-108.json", "weights-41.csv", 1134.46, 3324.598, 3332.25},
    {"rancor-547.json", "weights-75.csv", 5928.46, 11343.81, 11353.60},
    {"grandivory-1187.json", "weights-60.csv", 7132.83, 15088.34, 15089.28},
    {"swgohgg-1097.json", "weights-183.csv", 23897.53, 38907.30, 38918.19},
};

bool problems_have_references(void) {
    return access(REFERENCE_FOLDER "/swgohgg-1097.json", R_OK) == 0;
}

void problems_load_reference(const Reference *reference, Job *job) {
    char inventory[PATH_SIZE];
    char weights[PATH_SIZE];
    text_format(inventory, sizeof inventory, "%s/%s", REFERENCE_FOLDER, reference->inventory);
    text_format(weights, sizeof weights, "%s/%s", REFERENCE_FOLDER, reference->weights);
    const char *const words[] = {"paydirt", "optimize", inventory, "--weights", weights};
    const CliCommand *const commands[] = {&CLI_OPTIMIZE};
    Args args;
    Error error;
    if (!args_parse(&args, commands, 1, COUNT_OF(words), (char *const *)words, &error) ||
        job_prepare(job, &args, &error) != STATUS_DONE) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    args_free(&args);
    for (Toon *toon = job->toons; toon < job->toons + job->problem.toon_count; toon++) {
        toon->locked = toon->low_gear = false;
    }
}
