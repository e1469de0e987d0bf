#include "game/systems/crew/bag.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/outfit.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { DEEPEST_FOR_PIPS = 10, MOST_WORLDS_FOR_PIPS = 4 };

int bag_find(const Game *game, int serial) {
    for (int mod = game->state.crew.item_count - 1; mod >= 0; mod--) {
        if (game->state.crew.items[mod].serial == serial) {
            return mod;
        }
    }
    return NONE;
}

double bag_mean_pips(const Game *game) {
    return 1.5 + 0.15 * fmin(game->state.travels.records[EARTH].best_depth, DEEPEST_FOR_PIPS) +
           0.35 * fmin(game->state.tallies[TALLY_WORLDS_LEFT], MOST_WORLDS_FOR_PIPS) +
           game_rule(game, TARGET_MOD_PIPS);
}

/* The sets that were picked for someone, and that the bag has too few of. */
static BitSet wanted_sets(const Game *game) {
    BitSet sets = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const int set = game->state.crew.members[recruit].set;
        if (set != NO_SET && outfit_mods_toward(game, recruit, (ModSet)set) < SET_RULES[set].size) {
            sets |= set_of(set);
        }
    }
    return sets;
}

/* Of the shapes that the bag has fewest of in this set, one at random. */
static Shape scarcest_shape(const Game *game, ModSet set, Rng *rng) {
    int counts[SHAPE_COUNT];
    outfit_count_shapes(game, set, counts);
    const int first = rng_below(rng, SHAPE_COUNT);
    int scarcest = first;
    for (int step = 1; step < SHAPE_COUNT; step++) {
        const int shape = (first + step) % SHAPE_COUNT;
        scarcest = counts[shape] < counts[scarcest] ? shape : scarcest;
    }
    return (Shape)scarcest;
}

/* A mod of a set that someone waits for is the last to go. */
static void sell_worst_spare(Game *game) {
    CrewState *crew = &game->state.crew;
    const BitSet wanted = wanted_sets(game);
    int worst = 0;
    double least = INFINITY;
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        const double worth = item_best_worth(item) + set_has(wanted, (int)item->set);
        if (item->wearer == NONE && worth < least) {
            worst = mod;
            least = worth;
        }
    }
    amount_add(&crew->crystals, item_price(&crew->items[worst]));
    crew->item_count--;
    memmove(&crew->items[worst], &crew->items[worst + 1], (size_t)(crew->item_count - worst) * sizeof(Item));
    profiles_derive(game);
}

static void add_mod(Game *game, Rng *rng, ItemRecipe recipe) {
    CrewState *crew = &game->state.crew;
    if (crew->last_serial == INT_MAX) {
        return;
    }
    if (crew->item_count == BAG_CAPACITY) {
        sell_worst_spare(game);
    }
    double *tallies = game->state.tallies;
    Item *item = &crew->items[crew->item_count++];
    *item = item_make(rng, recipe);
    item->serial = ++crew->last_serial;
    tallies[TALLY_MODS_FOUND]++;
    tallies[TALLY_BEST_PIPS] = fmax(tallies[TALLY_BEST_PIPS], item->pips);
    event_emit(game, EVENT_MOD_FOUND, item->serial, 0);
}

void bag_receive(Game *game, Rng *rng, double extra_pips) {
    ItemRecipe recipe = {ITEM_ANY, ITEM_ANY, bag_mean_pips(game) + extra_pips};
    int seen = 0;
    FOR_EACH_IN_SET (set, wanted_sets(game)) {
        recipe.set = rng_below(rng, ++seen) == 0 ? set : recipe.set;
    }
    if (recipe.set != ITEM_ANY) {
        recipe.shape = (int)scarcest_shape(game, (ModSet)recipe.set, rng);
    }
    add_mod(game, rng, recipe);
    outfit_crew(game);
}

void bag_receive_pair(Game *game, Rng *rng) {
    ModSet set;
    do {
        set = (ModSet)rng_below(rng, SET_COUNT);
    } while (SET_RULES[set].size != 2);
    for (int i = 0; i < 2; i++) {
        add_mod(game, rng, (ItemRecipe){(int)scarcest_shape(game, set, rng), (int)set, bag_mean_pips(game)});
    }
    outfit_crew(game);
}

double bag_next_find(const Game *game) {
    const CrewState *crew = &game->state.crew;
    return game->state.features[FEATURE_MODS] && crew->finds < FINDS_PER_WORLD
               ? fmax(0, ceil(game_rule(game, TARGET_MOD_SECONDS)) - crew->seconds_searched)
               : INFINITY;
}

static void bag_pass_seconds(Game *game, double seconds) {
    CrewState *crew = &game->state.crew;
    const double wait = bag_next_find(game);
    if (seconds >= wait) {
        crew->seconds_searched = 0;
        crew->finds++;
        bag_receive(game, &game->state.time_rng, 0);
    } else if (isfinite(wait)) {
        crew->seconds_searched += (int)seconds;
    }
}

/* A recruit who is gone from the content leaves their mods spare. */
static bool bag_after_load(Game *game, Error *error) {
    CrewState *crew = &game->state.crew;
    BitSet taken[SHAPE_COUNT] = {0};
    for (int mod = 0, serial = 0; mod < crew->item_count; serial = crew->items[mod++].serial) {
        Item *item = &crew->items[mod];
        item->wearer = roster_has(game, item->wearer) ? item->wearer : NONE;
        const BitSet wearer = item->wearer != NONE ? set_of(item->wearer) : 0;
        const char *fault = item_fault(item);
        if (item->serial <= serial || item->serial > crew->last_serial) {
            fault = "its serial is repeated or out of order";
        } else if ((taken[item->shape] & wearer) != 0) {
            fault = "its wearer has another mod of that shape";
        }
        if (fault != NULL) {
            return error_set(error, "crew.items[%d]: %s", mod, fault);
        }
        taken[item->shape] |= wearer;
    }
    return true;
}

const System BAG_SYSTEM = {
    .pass_seconds = bag_pass_seconds,
    .next_change = bag_next_find,
    .after_load = bag_after_load,
};
