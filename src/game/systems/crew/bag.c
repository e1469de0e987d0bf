#include "game/systems/crew/bag.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/foremen.h"

#include <limits.h>
#include <math.h>

enum { SCRAP_PER_PIP = 25, DEEPEST_FOR_PIPS = 10 };

static const double LEVELLING_REFUND = 0.6;

int bag_room(const Game *game) {
    const CrewState *crew = &game->state.crew;
    return int_min(BAG_CAPACITY - crew->item_count, INT_MAX - crew->last_serial);
}

int bag_find(const Game *game, int serial) {
    for (int mod = game->state.crew.item_count - 1; mod >= 0; mod--) {
        if (game->state.crew.items[mod].serial == serial) {
            return mod;
        }
    }
    return NONE;
}

static void mark_useful(const Game *game, Aim aim, bool *useful) {
    Appraisal appraisal;
    Fit prospects[BAG_CAPACITY];
    appraisal_begin(&appraisal, game, aim);
    appraisal_prospects(&appraisal, game, prospects);
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        const Item *item = &game->state.crew.items[mod];
        useful[mod] = useful[mod] || item->wearer != NONE || item->locked || prospects[mod].recruit != NONE ||
                      appraisal_fit(&appraisal, item).recruit != NONE;
    }
}

static int quality(const Item *item) {
    return item->pips * (MOD_MAX_LEVEL + 1) + item->level;
}

/* What an undo would put back on, and the best that is left of each shape while anyone has yet to join. */
static void mark_reserves(const Game *game, bool *useful) {
    const CrewState *crew = &game->state.crew;
    Loadout best = LOADOUT_EMPTY;
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        int *kept = &best.mods[item->shape];
        useful[mod] = useful[mod] || (crew->can_undo && item->last_wearer != NONE);
        if (!useful[mod] && (*kept == NO_MOD || quality(item) > quality(&crew->items[*kept]))) {
            *kept = mod;
        }
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (best.mods[shape] != NO_MOD && roster_size(game) < game->content->crew.recruit_count) {
            useful[best.mods[shape]] = true;
        }
    }
}

static bool in_mask(uint32_t mask, unsigned member) {
    return mask == 0 || (mask >> member & 1U) != 0;
}

int bag_select(const Game *game, const BagFilter *filter, int *indices) {
    const CrewState *crew = &game->state.crew;
    bool useful[BAG_CAPACITY] = {false};
    if (filter->useless) {
        mark_useful(game, AIM_MINE, useful);
        if (crew->aim != AIM_MINE) {
            mark_useful(game, crew->aim, useful);
        }
        mark_reserves(game, useful);
    }
    int count = 0;
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        if (in_mask(filter->shapes, item->shape) && in_mask(filter->sets, item->set) && !useful[mod] &&
            (filter->most_pips == 0 || item->pips <= filter->most_pips) &&
            (!filter->spare || item->wearer == NONE)) {
            indices[count++] = mod;
        }
    }
    return count;
}

double bag_mean_pips(const Game *game) {
    return 1.5 + 0.2 * fmin(game->state.travels.records[EARTH].best_depth, DEEPEST_FOR_PIPS) +
           game_rule(game, TARGET_MOD_PIPS);
}

void outfit_consider(Game *game, const Item *item) {
    CrewState *crew = &game->state.crew;
    /* The kit foreman comes round to it soon, and one search then serves for several finds. */
    if (!crew->outfit_due && item->wearer == NONE && outfit_is_automatic(game) &&
        !foreman_is_working(game, FOREMAN_KIT)) {
        Appraisal appraisal;
        appraisal_begin(&appraisal, game, crew->aim);
        crew->outfit_due = appraisal_fit(&appraisal, item).recruit != NONE;
    }
}

void bag_add(Game *game, Rng *rng, Recipe recipe) {
    CrewState *crew = &game->state.crew;
    double *tallies = game->state.tallies;
    Item *item = &crew->items[crew->item_count++];
    *item = item_make(rng, recipe);
    item->serial = ++crew->last_serial;
    tallies[TALLY_MODS_FOUND]++;
    tallies[TALLY_BEST_PIPS] = fmax(tallies[TALLY_BEST_PIPS], item->pips);
    outfit_consider(game, item);
}

static Recipe find_recipe(const Game *game) {
    return (Recipe){ITEM_ANY, ITEM_ANY, bag_mean_pips(game)};
}

void bag_receive(Game *game, Rng *rng) {
    CrewState *crew = &game->state.crew;
    if (bag_room(game) == 0) {
        amount_add(&crew->waiting, 1);
        event_emit(game, EVENT_BAG_FULL, NONE, crew->waiting);
        return;
    }
    bag_add(game, rng, find_recipe(game));
    event_emit(game, EVENT_MOD_FOUND, crew->last_serial, 0);
    game_refresh(game);
}

static Verdict bag_check_collect(const Game *game, Command command) {
    (void)command;
    if (game->state.crew.waiting < 1) {
        return verdict_refuse("No finds are waiting.");
    }
    return bag_room(game) == 0 ? verdict_refuse("The bag is full: scrap some mods first.") : verdict_allow();
}

int bag_take_in(Game *game, Rng *rng) {
    int count = 0;
    for (; game->state.crew.waiting >= 1 && bag_room(game) > 0; count++) {
        game->state.crew.waiting--;
        bag_add(game, rng, find_recipe(game));
    }
    return count;
}

static void bag_collect(Game *game, Command command) {
    (void)command;
    bag_take_in(game, &game->state.rng);
    game_refresh(game);
}

Verdict bag_check_mod(const Game *game, Command command) {
    return command.subject >= 0 && command.subject < game->state.crew.item_count
               ? verdict_allow()
               : verdict_refuse("There is no such mod.");
}

static void bag_lock(Game *game, Command command) {
    game->state.crew.items[command.subject].locked = command.count != 0;
    game->crew.revision++;
}

void bag_remember(Game *game) {
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        crew->items[mod].last_wearer = crew->items[mod].wearer;
    }
    crew->last_aim = crew->aim;
    crew->can_undo = true;
}

static Verdict bag_check_wear(const Game *game, Command command) {
    const Verdict verdict = bag_check_mod(game, command);
    if (!verdict.allowed) {
        return verdict;
    }
    if (command.count == game->state.crew.items[command.subject].wearer) {
        return verdict_refuse(command.count == NONE ? "Nobody is wearing it."
                                                    : "They are wearing it already.");
    }
    return command.count == NONE ? verdict : verdict_for_member(game, command.count);
}

void bag_put_on(Game *game, int mod, int recruit) {
    Item *items = game->state.crew.items;
    if (recruit != NONE) {
        const int replaced = game->crew.of[recruit].loadout.mods[items[mod].shape];
        if (replaced != NO_MOD) {
            items[replaced].wearer = NONE;
        }
    }
    items[mod].wearer = recruit;
}

static void bag_wear(Game *game, Command command) {
    bag_remember(game);
    bag_put_on(game, command.subject, command.count);
    profiles_refresh(game);
}

static Verdict bag_check_undo(const Game *game, Command command) {
    (void)command;
    return game->state.crew.can_undo ? verdict_allow()
                                     : verdict_refuse("There is no change of mods to undo.");
}

static void bag_undo(Game *game, Command command) {
    (void)command;
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        crew->items[mod].wearer = crew->items[mod].last_wearer;
    }
    crew->aim = crew->last_aim;
    crew->can_undo = false;
    crew->outfit_due = false;
    profiles_refresh(game);
}

double level_price(const Game *game, int pips, int from, int to) {
    const double per_level = 0.55 * (pips + 1) * game_rule(game, TARGET_LEVEL_PRICE);
    double price = 0;
    for (int level = from + 1; level <= to; level++) {
        price += ceil(per_level * level);
    }
    return amount_clamp(price);
}

double bag_scrap_value(const Game *game, const Item *item) {
    return round(SCRAP_PER_PIP * item->pips * game_rule(game, TARGET_SCRAP_YIELD) +
                 LEVELLING_REFUND * level_price(game, item->pips, 1, item->level));
}

/* The indices must rise. */
static void scrap_mods(Game *game, const int *indices, int count) {
    CrewState *crew = &game->state.crew;
    int kept = 0;
    for (int mod = 0, next = 0; mod < crew->item_count; mod++) {
        if (next < count && indices[next] == mod) {
            amount_add(&crew->scrap, bag_scrap_value(game, &crew->items[mod]));
            next++;
        } else {
            crew->items[kept++] = crew->items[mod];
        }
    }
    crew->item_count = kept;
    game->state.tallies[TALLY_MODS_SCRAPPED] += count;
    profiles_refresh(game);
}

static Verdict bag_check_scrap(const Game *game, Command command) {
    const Verdict verdict = bag_check_mod(game, command);
    if (verdict.allowed && game->state.crew.items[command.subject].wearer != NONE) {
        return verdict_refuse("A worn mod cannot be scrapped.");
    }
    if (verdict.allowed && game->state.crew.items[command.subject].locked) {
        return verdict_refuse("A locked mod cannot be scrapped.");
    }
    return verdict;
}

static void bag_scrap(Game *game, Command command) {
    scrap_mods(game, &command.subject, 1);
}

static int select_scrappable(const Game *game, const BagFilter *filter, int *indices) {
    int count = 0;
    for (int i = 0, matches = bag_select(game, filter, indices); i < matches; i++) {
        if (bag_check_scrap(game, (Command){.subject = indices[i]}).allowed) {
            indices[count++] = indices[i];
        }
    }
    return count;
}

static Scrapping scrapping_of(const Game *game, const int *indices, int count) {
    Scrapping scrapping = {.count = count};
    for (int i = 0; i < scrapping.count; i++) {
        amount_add(&scrapping.scrap, bag_scrap_value(game, &game->state.crew.items[indices[i]]));
    }
    return scrapping;
}

Scrapping bag_scrapping(const Game *game, const BagFilter *filter) {
    int indices[BAG_CAPACITY];
    return scrapping_of(game, indices, select_scrappable(game, filter, indices));
}

static Verdict bag_check_scrap_all(const Game *game, Command command) {
    const int count = command.detail != NULL ? bag_scrapping(game, command.detail).count : 0;
    if (count == 0) {
        return verdict_refuse("None of these is spare and unlocked.");
    }
    return command.count == 0 || command.count == count
               ? verdict_allow()
               : verdict_refuse("The bag has changed, so nothing was scrapped. Look again.");
}

Scrapping bag_scrap_matching(Game *game, const BagFilter *filter) {
    int indices[BAG_CAPACITY];
    const int count = select_scrappable(game, filter, indices);
    const Scrapping scrapping = scrapping_of(game, indices, count);
    if (count > 0) {
        scrap_mods(game, indices, count);
    }
    return scrapping;
}

static void bag_scrap_all(Game *game, Command command) {
    bag_scrap_matching(game, command.detail);
}

/* A recruit who is gone from the content leaves their mods spare. */
static bool settle_wearer(const Game *game, int *wearer, bool *slots_taken) {
    if (!roster_has(game, *wearer)) {
        *wearer = NONE;
        return true;
    }
    const bool was_free = !slots_taken[*wearer];
    slots_taken[*wearer] = true;
    return was_free;
}

static bool bag_settle(Game *game, Error *error) {
    CrewState *crew = &game->state.crew;
    bool taken[SHAPE_COUNT][MAX_RECRUITS] = {{false}};
    bool taken_last[SHAPE_COUNT][MAX_RECRUITS] = {{false}};
    for (int mod = 0, serial = 0; mod < crew->item_count; serial = crew->items[mod++].serial) {
        Item *item = &crew->items[mod];
        const char *fault = item_fault(item);
        if (item->serial <= serial || item->serial > crew->last_serial) {
            fault = "its serial is repeated or out of order";
        } else if (!settle_wearer(game, &item->wearer, taken[item->shape]) ||
                   !settle_wearer(game, &item->last_wearer, taken_last[item->shape])) {
            fault = "its wearer has another mod of that shape";
        }
        if (fault != NULL) {
            return error_set(error, "crew.items[%d]: %s", mod, fault);
        }
    }
    return true;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_WEAR, .check = bag_check_wear, .act = bag_wear},
    {.kind = COMMAND_LOCK_MOD, .check = bag_check_mod, .act = bag_lock},
    {.kind = COMMAND_SCRAP, .check = bag_check_scrap, .act = bag_scrap},
    {.kind = COMMAND_SCRAP_ALL, .check = bag_check_scrap_all, .act = bag_scrap_all},
    {.kind = COMMAND_COLLECT_MODS, .check = bag_check_collect, .act = bag_collect},
    {.kind = COMMAND_UNDO_MODS, .check = bag_check_undo, .act = bag_undo},
};

const System BAG_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS),
    .settle = bag_settle,
};
