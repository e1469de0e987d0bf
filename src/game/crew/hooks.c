#include "game/crew/hooks.h"

#include "base/amount.h"
#include "game/crew/bag.h"
#include "game/crew/outfit.h"
#include "game/crew/roster.h"
#include "game/fight/ladder.h"

#include <math.h>

void crew_stack_traits(const Game *game, Modifiers *modifiers) {
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (game->state.crew.members[recruit].joined) {
            modifiers_stack(modifiers, game, game->content->crew.recruits[recruit].trait);
        }
    }
}

CrewEffects crew_effects(const Game *game, const Modifiers *modifiers, int depth) {
    return shares_effects(game->crew.total, modifiers, depth);
}

void crew_pass_seconds(Game *game, double seconds) {
    if (game->state.features[FEATURE_CREW]) {
        ladder_pass_seconds(game, seconds);
        roster_pass_seconds(game, seconds);
        outfit_if_due(game);
    }
}

double crew_next_change(const Game *game) {
    if (!game->state.features[FEATURE_CREW]) {
        return INFINITY;
    }
    return game->state.crew.outfit_due ? 0 : fmin(roster_next_change(game), ladder_next_change(game));
}

void crew_drop_mod(Game *game) {
    bag_receive(game, &game->state.timetable);
}

void crew_add_crystals(Game *game, double crystals) {
    amount_add(&game->state.crew.crystals, crystals);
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

static bool settle_bag(Game *game, Error *error) {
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

bool crew_settle(Game *game, Error *error) {
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        game->state.crew.members[recruit].fights &= roster_has(game, recruit);
    }
    if (ladder_team_size(game) > TEAM_SIZE) {
        return error_set(error, "crew.members: more than %d are chosen to fight", TEAM_SIZE);
    }
    if (!settle_bag(game, error)) {
        return false;
    }
    profiles_derive(game);
    return true;
}
