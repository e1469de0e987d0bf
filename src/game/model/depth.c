#include "game/model/depth.h"

#include "base/amount.h"

#include <math.h>

static const double ENDLESS_METRES = 100000;

static const StratumInfo *stratum_of(const Content *content, const WorldInfo *world, int depth) {
    return &content->strata[world->strata[int_clamp(depth, 1, world->stratum_count) - 1]];
}

/* How many strata come round again: the first that has a twist, and all below it. */
static int lap_length(const Content *content, const WorldInfo *world) {
    int first = 1;
    while (first < world->stratum_count && stratum_of(content, world, first)->twist.count == 0) {
        first++;
    }
    return world->stratum_count - first + 1;
}

/* The centre still lies in the last stratum, and the laps start below it. */
static int steps_into_laps(const WorldInfo *world, int depth) {
    return depth - world->stratum_count - 2;
}

const StratumInfo *place_stratum(const Content *content, Place place) {
    const WorldInfo *world = &content->worlds[place.world];
    const int steps = steps_into_laps(world, place.depth);
    if (steps < 0) {
        return stratum_of(content, world, place.depth);
    }
    const int length = lap_length(content, world);
    return stratum_of(content, world, world->stratum_count - length + 1 + steps % length);
}

Text place_name(const Content *content, Place place) {
    const WorldInfo *world = &content->worlds[place.world];
    const int steps = steps_into_laps(world, place.depth);
    Text name =
        text_printf("%s", steps == -1 ? world->centre.name : place_stratum(content, place)->entry.name);
    if (steps >= 0) {
        text_add(&name, ", lap %d", 2 + steps / lap_length(content, world));
    }
    return name;
}

double place_metres(const Content *content, Place place) {
    const WorldInfo *world = &content->worlds[place.world];
    const int past = place.depth - world->stratum_count;
    return past <= 0 ? stratum_of(content, world, place.depth)->metres
                     : world->centre_metres + (past - 1) * ENDLESS_METRES;
}

const WorldInfo *world_here(const Game *game) {
    return &game->content->worlds[game->state.travels.world];
}

Place place_at(const Game *game, int depth) {
    return (Place){game->state.travels.world, depth};
}

const StratumInfo *depth_stratum(const Game *game, int depth) {
    return place_stratum(game->content, place_at(game, depth));
}

const StratumInfo *depth_ore_stratum(const Game *game, int depth) {
    return stratum_of(game->content, world_here(game), depth);
}

Text depth_name(const Game *game, int depth) {
    return place_name(game->content, place_at(game, depth));
}

double depth_metres(const Game *game, int depth) {
    return place_metres(game->content, place_at(game, depth));
}

int depths_past_last(const Game *game, int depth) {
    return int_max(0, depth - world_here(game)->stratum_count);
}

double depth_yield(const Game *game, int depth) {
    return amount_clamp(pow(game->content->tuning.endless_yield, depths_past_last(game, depth)));
}

/* By their share of the income. An ore that is in every rock already has nothing to gain from a vein. */
int depth_vein_ore(const Game *game, int depth, int grade) {
    const Content *content = game->content;
    const StratumInfo *stratum = depth_ore_stratum(game, depth);
    int ores[MAX_ORES];
    double shares[MAX_ORES];
    int count = 0;
    for (int ore = 0; ore < content->ore_count; ore++) {
        if (stratum->chances[ore] <= 0 || stratum->chances[ore] >= 1) {
            continue;
        }
        const double share = stratum->chances[ore] * content->ores[ore].price;
        int place = count++;
        for (; place > 0 && shares[place - 1] <= share; place--) {
            ores[place] = ores[place - 1];
            shares[place] = shares[place - 1];
        }
        ores[place] = ore;
        shares[place] = share;
    }
    return count > 0 ? ores[grade % count] : stratum->newest_ore;
}
