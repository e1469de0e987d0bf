#include "game/model/metric.h"

#include "game/model/game.h"

const char *const TALLY_IDS[TALLY_COUNT] = {
    [TALLY_CLICKS] = "clicks",
    [TALLY_TICKS] = "ticks",
    [TALLY_EARNED] = "earned",
    [TALLY_SALES] = "sales",
    [TALLY_BEST_DEPTH] = "best_depth",
    [TALLY_GLINTS] = "glints",
    [TALLY_CLAIMS] = "claims",
    [TALLY_RENOWN] = "renown",
    [TALLY_SPINS] = "spins",
    [TALLY_WINS] = "wins",
    [TALLY_BEST_PRIZE] = "best_prize",
    [TALLY_LONGEST_LOSS] = "longest_loss",
    [TALLY_METERS] = "meters",
    [TALLY_RECRUITS] = "recruits",
    [TALLY_BEST_LEVEL] = "best_level",
    [TALLY_MODS_FOUND] = "mods_found",
    [TALLY_BEST_PIPS] = "best_pips",
    [TALLY_OUTFITS] = "outfits",
    [TALLY_FIGHTS_LOST] = "fights_lost",
    [TALLY_RANKS] = "ranks",
    [TALLY_VEINS] = "veins",
    [TALLY_SECTIONS] = "sections",
    [TALLY_NIGHTS] = "nights",
    [TALLY_NIGHTS_WON] = "nights_won",
    [TALLY_PROMOTIONS] = "promotions",
    [TALLY_CURIOS] = "curios",
    [TALLY_WORLDS_LEFT] = "worlds_left",
};

const char *const METRIC_IDS[METRIC_COUNT] = {
    [METRIC_NONE] = "nothing",
    [METRIC_TALLY] = "tally",
    [METRIC_SECONDS] = "seconds",
    [METRIC_MONEY] = "money",
    [METRIC_INCOME] = "income",
    [METRIC_HAUL] = "haul",
    [METRIC_MINED] = "mined",
    [METRIC_RIGS] = "rigs",
    [METRIC_FEWEST_RIGS] = "fewest_rigs",
    [METRIC_DEPTH] = "depth",
    [METRIC_UPGRADES] = "upgrades",
    [METRIC_PERKS] = "perks",
    [METRIC_ACHIEVEMENTS] = "achievements",
    [METRIC_HARD_CLAIMS] = "hard_claims",
    [METRIC_VEIN_BLOCKS] = "vein_blocks",
    [METRIC_SWEPT] = "swept",
    [METRIC_DEPTH_IN] = "depth_in",
    [METRIC_CENTRES] = "centres",
    [METRIC_RIGHTS] = "rights",
    [METRIC_LUCK] = "luck",
    [METRIC_BEST_ROUND] = "best_round",
};

static int count_true(const bool *flags, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += flags[i];
    }
    return total;
}

bool metric_counts_rigs(Metric metric) {
    return metric.kind == METRIC_RIGS || metric.kind == METRIC_FEWEST_RIGS;
}

int metric_rig_count(Metric metric, const int *rigs) {
    int total = 0;
    int fewest = INT32_MAX;
    FOR_EACH_IN_SET (rig, metric.subject) {
        total += rigs[rig];
        fewest = int_min(fewest, rigs[rig]);
    }
    return metric.kind == METRIC_RIGS ? total : int_min(fewest, total);
}

static int count_centres(const Game *game) {
    int count = 0;
    for (int world = 0; world < game->content->world_count; world++) {
        count += game->state.travels.records[world].best_depth > game->content->worlds[world].stratum_count;
    }
    return count;
}

double metric_value(const Game *game, Metric metric) {
    const GameState *state = &game->state;
    double mined = 0;
    switch (metric.kind) {
    case METRIC_TALLY:
        return state->tallies[metric.subject];
    case METRIC_SECONDS:
        return (double)state->clock / TICKS_PER_SECOND;
    case METRIC_MONEY:
        return state->money;
    case METRIC_INCOME:
        return game->rates.steady.income;
    case METRIC_HAUL:
        return game->rates.haul;
    case METRIC_MINED:
        FOR_EACH_IN_SET (ore, metric.subject) {
            mined += state->ores[ore].mined;
        }
        return mined;
    case METRIC_RIGS:
    case METRIC_FEWEST_RIGS:
        return metric_rig_count(metric, state->rigs);
    case METRIC_DEPTH:
        return state->depth;
    case METRIC_UPGRADES:
        return count_true(state->upgrades, MAX_UPGRADES);
    case METRIC_PERKS:
        return count_true(state->perks, MAX_PERKS);
    case METRIC_ACHIEVEMENTS:
        return count_true(state->achievements, MAX_ACHIEVEMENTS);
    case METRIC_HARD_CLAIMS:
        return count_true(state->hard_claims_done, MAX_HARD_CLAIMS);
    case METRIC_VEIN_BLOCKS:
        return dig_vein_blocks(&state->dig, &game->content->dig);
    case METRIC_SWEPT:
        return dig_strata_swept(&state->dig);
    case METRIC_DEPTH_IN:
        return state->travels.world == (int)metric.subject ? state->tallies[TALLY_BEST_DEPTH] : 0;
    case METRIC_CENTRES:
        return count_centres(game);
    case METRIC_RIGHTS:
        return count_true(state->travels.rights, MAX_RIGHTS);
    case METRIC_LUCK:
        return int_min(state->back_room.night.cleared, NIGHT_ROUNDS) *
               game->content->night.levels[state->back_room.night.level].pay;
    case METRIC_BEST_ROUND:
        return state->back_room.best_round;
    case METRIC_NONE:
    case METRIC_COUNT:
        break;
    }
    return 0;
}

bool metric_is_running(Metric metric) {
    if (metric.kind == METRIC_TALLY) {
        return metric.subject < TALLY_FIRST_STEADY;
    }
    return metric.kind == METRIC_SECONDS || metric.kind == METRIC_MONEY || metric.kind == METRIC_MINED;
}

bool condition_holds(const Game *game, const Condition *condition) {
    return condition->metric.kind == METRIC_NONE ||
           metric_value(game, condition->metric) >= condition->at_least;
}

double condition_progress(const Game *game, const Condition *condition) {
    const Metric metric = condition->metric;
    const bool is_depth = metric.kind == METRIC_DEPTH || metric.kind == METRIC_DEPTH_IN ||
                          (metric.kind == METRIC_TALLY && metric.subject == TALLY_BEST_DEPTH);
    const double start = is_depth ? 1 : 0;
    if (condition_holds(game, condition)) {
        return 1;
    }
    const double value = metric_value(game, metric);
    return value > start ? (value - start) / (condition->at_least - start) : 0;
}

bool metric_grows_with_ore(Metric metric) {
    return metric.kind == METRIC_MONEY || metric.kind == METRIC_MINED ||
           (metric.kind == METRIC_TALLY && metric.subject == TALLY_EARNED);
}
