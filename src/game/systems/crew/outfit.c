/* Outfit serves the board first, the ladder's five with what the board can spare, and everyone else with the
 * rest. A stat's weight for a recruit is what it adds to their strength, times what their strength adds to
 * the haul. A picked set is one of the optimiser's restrictions. The weights cannot see words, so each plan
 * is tried on the real board before it is worn. */
#include "game/systems/crew/outfit.h"

#include "game/model/crew/item.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "mods/optimiser.h"

#include <math.h>
#include <string.h>

/* The score is log(haul) + LADDER_WEIGHT × log(might) + BENCH_WEIGHT × the crew's total strength. */
static const double LADDER_WEIGHT = 0.01;
static const double BENCH_WEIGHT = 1e-4;
/* A smaller gain is not worth moving a mod for. */
static const double LEAST_GAIN = 1e-7;
static const double SMALL_STEP = 1e-4;

/* A fixed amount of work, so that a seed always replays. */
#define SEARCH_WORK OPTIMISER_WORK_PER_MS
#define MOST_SEARCH_WORK (50 * OPTIMISER_WORK_PER_MS)
static const double CLOSE_ENOUGH = 1e-5;

void outfit_count_shapes(const Game *game, ModSet set, int *counts) {
    const CrewState *crew = &game->state.crew;
    memset(counts, 0, SHAPE_COUNT * sizeof *counts);
    for (int mod = 0; mod < crew->item_count; mod++) {
        counts[crew->items[mod].shape] += crew->items[mod].set == set;
    }
}

/* Each wearer can use one mod of a shape, and any mods within that limit can be dealt out among them. */
int outfit_mods_toward(const Game *game, int recruit, ModSet set) {
    int others = 0;
    for (int other = 0; other < game->content->crew.recruit_count; other++) {
        others += other != recruit && game->crew.of[other].wears_set && game->crew.of[other].set == set;
    }
    int counts[SHAPE_COUNT];
    outfit_count_shapes(game, set, counts);
    int usable = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        usable += int_min(counts[shape], others + 1);
    }
    return int_min(usable - others * SET_RULES[set].size, SET_RULES[set].size);
}

static double score(const Game *game, const Profile *profiles) {
    double strength = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        strength += profiles[recruit].strength;
    }
    return log(crew_haul(game, profiles)) + LADDER_WEIGHT * log(ladder_might(game, profiles)) +
           BENCH_WEIGHT * strength;
}

static double strength_slope(const Game *game, int recruit) {
    if (!set_has(crew_on_board(game), recruit)) {
        return BENCH_WEIGHT;
    }
    CrewProfiles stronger = game->crew;
    stronger.of[recruit].strength += SMALL_STEP;
    return BENCH_WEIGHT + log(crew_haul(game, stronger.of) / crew_haul(game, game->crew.of)) / SMALL_STEP;
}

static double might_slope(const Game *game, int recruit, Stat stat) {
    const Profile *now = &game->crew.of[recruit];
    const double step = STAT_RULES[stat].ceiling * SMALL_STEP;
    StatTotals gear = now->gear;
    gear.of[stat] += step;
    const Profile more = profile_with_gear(game, recruit, &gear);
    return (attributes_might(&more.attributes) - attributes_might(&now->attributes)) / step;
}

static Toon toon_of(const Game *game, int recruit, bool needs_set) {
    const Member *member = &game->state.crew.members[recruit];
    if (!member->joined) {
        return (Toon){.worn = LOADOUT_EMPTY, .locked = true};
    }
    Toon toon = {.worn = game->crew.of[recruit].loadout, .priority = 1};
    const double per_share =
        strength_slope(game, recruit) * recruit_bare_strength(game, recruit, member->promotions);
    const double per_might = LADDER_WEIGHT / ladder_might(game, game->crew.of);
    for (Stat stat = 0; stat < (Stat)GAME_STAT_COUNT; stat++) {
        toon.per_unit[stat] = per_share * stat_worth(stat, game->content->crew.recruits[recruit].role) +
                              (member->fights ? per_might * might_slope(game, recruit, stat) : 0);
    }
    toon.restrictions.asked = needs_set ? restriction_bit(restriction_of_sets(member->set, 1)) : 0;
    return toon;
}

/* Fills `plan`, by recruit, and says whether it keeps every set that is worn and completes `newcomer`'s.
 * Those in `locked` keep what they have. */
static bool find_plan(const Game *game, int newcomer, uint32_t locked, Profile *plan) {
    const CrewState *crew = &game->state.crew;
    const int count = game->content->crew.recruit_count;
    Mod mods[BAG_CAPACITY];
    Toon toons[MAX_RECRUITS];
    for (int mod = 0; mod < crew->item_count; mod++) {
        mods[mod] = item_mod(&crew->items[mod]);
    }
    for (int recruit = 0; recruit < count; recruit++) {
        toons[recruit] = toon_of(game, recruit, recruit == newcomer || game->crew.of[recruit].wears_set);
        toons[recruit].locked |= set_has(locked, recruit);
    }
    Optimiser *optimiser = optimiser_create(&(Problem){.mods = mods,
                                                       .mod_count = crew->item_count,
                                                       .toons = toons,
                                                       .toon_count = count,
                                                       .rules = RULES_2017,
                                                       .move_cost = LEAST_GAIN});
    optimiser_run(optimiser, SEARCH_WORK, CLOSE_ENOUGH);
    /* The gap is infinite until the restrictions are settled. */
    if (isinf(optimiser_gap(optimiser))) {
        optimiser_run(optimiser, MOST_SEARCH_WORK, 1);
    }
    const Outfit best = optimiser_best(optimiser);
    bool complete = true;
    memcpy(plan, game->crew.of, sizeof game->crew.of);
    for (int recruit = 0; recruit < count; recruit++) {
        if (crew->members[recruit].joined) {
            plan[recruit] = profile_with_loadout(game, recruit, &best.loadouts[recruit]);
            complete = complete && (toons[recruit].restrictions.asked == 0 || plan[recruit].wears_set);
        }
    }
    optimiser_free(optimiser);
    return complete;
}

static void wear(Game *game, const Profile *plan) {
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        crew->items[mod].wearer = NONE;
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            if (plan[recruit].loadout.mods[shape] != NO_MOD) {
                crew->items[plan[recruit].loadout.mods[shape]].wearer = recruit;
            }
        }
    }
    profiles_derive(game);
}

static bool set_is_within_reach(const Game *game, int recruit) {
    const int set = game->state.crew.members[recruit].set;
    return set != NO_SET && !game->crew.of[recruit].wears_set &&
           outfit_mods_toward(game, recruit, (ModSet)set) == SET_RULES[set].size;
}

static bool keeps_the_haul(const Game *game, const Profile *plan) {
    return crew_haul(game, plan) >= crew_haul(game, game->crew.of);
}

/* The mightiest five follow the mods, so only a five that the player picked is a reason to move any. */
static uint32_t picked_five(const Game *game) {
    return game->state.crew.ladder.by_might ? 0 : ladder_five(game);
}

static void note_outfitted(Game *game) {
    game->state.crew.outfitted_board = crew_on_board(game);
    game->state.crew.outfitted_five = picked_five(game);
    game_refresh(game);
}

/* The spare mod goes to whoever has an empty slot for it and makes most of it. */
static void fill_a_slot(Game *game, int mod) {
    const Item *item = &game->state.crew.items[mod];
    int best = NONE;
    double most = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (roster_has(game, recruit) && game->crew.of[recruit].loadout.mods[item->shape] == NO_MOD) {
            const double worth =
                strength_slope(game, recruit) * item_worth(item, game->content->crew.recruits[recruit].role);
            best = worth > most ? recruit : best;
            most = fmax(most, worth);
        }
    }
    if (best == NONE) {
        return;
    }
    CrewProfiles plan = game->crew;
    plan.of[best].loadout.mods[item->shape] = mod;
    plan.of[best] = profile_with_loadout(game, best, &plan.of[best].loadout);
    if (keeps_the_haul(game, plan.of)) {
        wear(game, plan.of);
    }
}

/* Where the best plan would give up a little haul for the ladder's sake, the board keeps what it has. */
static void improve(Game *game) {
    Profile plan[MAX_RECRUITS];
    const bool found = (find_plan(game, NONE, 0, plan) && keeps_the_haul(game, plan)) ||
                       (find_plan(game, NONE, crew_on_board(game), plan) && keeps_the_haul(game, plan));
    if (found && score(game, plan) > score(game, game->crew.of) + LEAST_GAIN) {
        wear(game, plan);
    }
}

/* Sets come first, so that what a new mod adds can make up for what completing a set costs. */
void outfit_crew(Game *game) {
    Profile plan[MAX_RECRUITS];
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (set_is_within_reach(game, recruit) && find_plan(game, recruit, 0, plan) &&
            keeps_the_haul(game, plan)) {
            wear(game, plan);
        }
    }
    improve(game);
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        if (game->state.crew.items[mod].wearer == NONE) {
            fill_a_slot(game, mod);
        }
    }
    note_outfitted(game);
}

static bool is_due(const Game *game) {
    const CrewState *crew = &game->state.crew;
    return crew->item_count > 0 &&
           (crew->outfitted_board != crew_on_board(game) || crew->outfitted_five != picked_five(game));
}

static void outfit_pass_seconds(Game *game, double seconds) {
    (void)seconds;
    if (is_due(game)) {
        outfit_crew(game);
    }
}

static double outfit_next_change(const Game *game) {
    return is_due(game) ? 0 : INFINITY;
}

static Verdict outfit_check_pick(const Game *game, Command command) {
    if (!game->state.features[FEATURE_MODS] || command.count < 0 || command.count > NO_SET) {
        return verdict_refuse("There is no such set.");
    }
    return verdict_for_member(game, command.subject);
}

/* This is the player's own move, so the set is put on whatever it does to the haul. */
void outfit_pick(Game *game, Command command) {
    game->state.crew.members[command.subject].set = command.count;
    game->state.tallies[TALLY_OUTFITS] += command.count != NO_SET;
    profiles_derive(game);
    Profile plan[MAX_RECRUITS];
    if (set_is_within_reach(game, command.subject) && find_plan(game, command.subject, 0, plan)) {
        wear(game, plan);
        note_outfitted(game);
    } else {
        outfit_crew(game);
    }
}

const System OUTFIT_SYSTEM = {
    .commands = {{COMMAND_PICK_SET, outfit_check_pick, outfit_pick}},
    .pass_seconds = outfit_pass_seconds,
    .next_change = outfit_next_change,
};
