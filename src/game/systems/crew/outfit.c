#include "game/systems/crew/outfit.h"

#include "base/alloc.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "mods/optimiser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int rounds;
    int steps;  /* of half a millisecond, in each round at most */
    double gap; /* at which a round stops early */
} EffortRule;

static const EffortRule EFFORTS[] = {
    [EFFORT_QUICK] = {1, 2, 0.01},
    [EFFORT_THOROUGH] = {4, 130, 0.001},
};

/* A large bag takes longer to give a first answer at all. */
enum { MODS_PER_EXTRA_STEP = 400 };
/* Automation searches again once the finds have grown by one part in so many. */
enum { FINDS_PER_SEARCH = 6, MOST_SWAP_PASSES = 2 * SHAPE_COUNT };

struct Outfitter {
    const EffortRule *effort;
    Optimiser *optimiser; /* NULL once the plan is ready */
    int round, step;
    int mod_count;
    Mod mods[BAG_CAPACITY];
    Toon toons[MAX_RECRUITS];
    OutfitPlan plan;
    Profile profiles[MAX_RECRUITS]; /* where this round's weights are taken */
};

static int steps_in_round(const Outfitter *outfitter) {
    return outfitter->effort->steps + outfitter->mod_count / MODS_PER_EXTRA_STEP;
}

static Problem problem_of(const Outfitter *outfitter, const Game *game) {
    return (Problem){.mods = outfitter->mods,
                     .mod_count = outfitter->mod_count,
                     .toons = outfitter->toons,
                     .toon_count = game->content->crew.recruit_count,
                     .rules = RULES_2017,
                     .seed = (uint64_t)outfitter->round};
}

static void begin_round(Outfitter *outfitter, const Game *game) {
    AimWeights weights;
    weights_derive(&weights, game, outfitter->plan.aim, outfitter->profiles);
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            outfitter->toons[recruit].per_unit[stat] = weights.per_unit[recruit][stat];
        }
    }
    const Problem problem = problem_of(outfitter, game);
    outfitter->optimiser = optimiser_create(&problem);
    outfitter->step = 0;
}

static void begin_search(Outfitter *outfitter, const Game *game) {
    const CrewState *crew = &game->state.crew;
    outfitter->round = 0;
    outfitter->mod_count = crew->item_count;
    for (int mod = 0; mod < crew->item_count; mod++) {
        outfitter->mods[mod] = item_mod(&crew->items[mod]);
    }
    OutfitPlan *plan = &outfitter->plan;
    *plan = (OutfitPlan){.aim = plan->aim, .revision = game->crew.revision};
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        const Member *member = &crew->members[recruit];
        outfitter->profiles[recruit] = game->crew.of[recruit];
        plan->loadouts[recruit] = member->joined ? game->crew.of[recruit].loadout : LOADOUT_EMPTY;
        outfitter->toons[recruit] =
            (Toon){.worn = plan->loadouts[recruit], .locked = member->pinned || !member->joined};
    }
    begin_round(outfitter, game);
}

Outfitter *outfitter_create(const Game *game, Aim aim, Effort effort) {
    Outfitter *outfitter = alloc_zeroed(1, sizeof *outfitter);
    outfitter->effort = &EFFORTS[effort];
    outfitter->plan.aim = aim;
    begin_search(outfitter, game);
    return outfitter;
}

static void end_optimiser(Outfitter *outfitter) {
    optimiser_free(outfitter->optimiser);
    outfitter->optimiser = NULL;
}

void outfitter_free(Outfitter *outfitter) {
    if (outfitter != NULL) {
        end_optimiser(outfitter);
        free(outfitter);
    }
}

Shares outfit_preview(const Game *game, const OutfitPlan *plan, Profile *profiles) {
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        profiles[recruit] = game->state.crew.members[recruit].joined
                                ? profile_with_loadout(game, recruit, &plan->loadouts[recruit])
                                : (Profile){.loadout = LOADOUT_EMPTY};
    }
    return shares_total(game, profiles);
}

/* Keeps the round's result if it is truly better. Says whether another round may do better still. */
static bool end_round(Outfitter *outfitter, const Game *game) {
    const Outfit result = optimiser_best(outfitter->optimiser);
    OutfitPlan *plan = &outfitter->plan;
    OutfitPlan found = *plan;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        found.loadouts[recruit] = result.loadouts[recruit];
    }
    found.move_count = result.move_count;
    for (int move = 0; move < result.move_count; move++) {
        found.moves[move] = result.moves[move];
    }
    found.gap = outfit_gap(&result);

    Profile kept[MAX_RECRUITS];
    outfit_preview(game, plan, kept);
    outfit_preview(game, &found, outfitter->profiles);
    const bool better =
        aim_measure(game, plan->aim, outfitter->profiles) > aim_measure(game, plan->aim, kept) + LEAST_GAIN;
    if (better) {
        *plan = found;
    } else if (outfitter->round == 0) {
        plan->gap = outfit_gap(&(Outfit){.net_score = result.score_before, .bound = result.bound});
    }
    return better && plan->aim != AIM_WISHES;
}

bool outfitter_step(Outfitter *outfitter, const Game *game) {
    if (outfitter->plan.revision != game->crew.revision) {
        end_optimiser(outfitter);
        begin_search(outfitter, game);
    }
    if (outfitter->optimiser == NULL) {
        return true;
    }
    const EffortRule *effort = outfitter->effort;
    optimiser_step(outfitter->optimiser, OPTIMISER_WORK_PER_MS / 2);
    if (++outfitter->step < steps_in_round(outfitter) && !optimiser_finished(outfitter->optimiser) &&
        optimiser_gap(outfitter->optimiser) > effort->gap) {
        return false;
    }
    const bool go_on = end_round(outfitter, game);
    end_optimiser(outfitter);
    if (go_on && ++outfitter->round < effort->rounds) {
        begin_round(outfitter, game);
    }
    return outfitter->optimiser == NULL;
}

double outfitter_progress(const Outfitter *outfitter) {
    const EffortRule *effort = outfitter->effort;
    return outfitter->optimiser == NULL
               ? 1
               : (outfitter->round + (double)outfitter->step / steps_in_round(outfitter)) / effort->rounds;
}

const OutfitPlan *outfitter_plan(const Outfitter *outfitter) {
    return &outfitter->plan;
}

void outfit_find(const Game *game, Aim aim, Effort effort, OutfitPlan *plan) {
    Outfitter *outfitter = outfitter_create(game, aim, effort);
    while (!outfitter_step(outfitter, game)) {
    }
    *plan = outfitter->plan;
    outfitter_free(outfitter);
}

/* Each mod in a slot of its shape, on one member at most. */
static bool plan_is_legal(const Game *game, const OutfitPlan *plan) {
    const CrewState *crew = &game->state.crew;
    bool taken[BAG_CAPACITY] = {false};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = plan->loadouts[recruit].mods[shape];
            if (mod == NO_MOD) {
                continue;
            }
            if (mod < 0 || mod >= crew->item_count || taken[mod] || crew->items[mod].shape != shape ||
                !crew->members[recruit].joined) {
                return false;
            }
            taken[mod] = true;
        }
    }
    return (unsigned)plan->aim < AIM_COUNT;
}

static Verdict outfit_check_apply(const Game *game, Command command) {
    const OutfitPlan *plan = command.detail;
    if (plan == NULL || plan->revision != game->crew.revision || !plan_is_legal(game, plan)) {
        return verdict_refuse("The crew or the bag has changed since that plan was made.");
    }
    if (plan->move_count == 0 && plan->aim == game->state.crew.aim) {
        return verdict_refuse("There is nothing to move.");
    }
    /* Depth and levels move the weights without touching the revision. */
    Profile profiles[MAX_RECRUITS];
    outfit_preview(game, plan, profiles);
    return aim_measure(game, plan->aim, profiles) < aim_measure(game, plan->aim, game->crew.of)
               ? verdict_refuse("The mine has changed, and that plan would now do harm.")
               : verdict_allow();
}

static void wear_as_planned(Game *game, const OutfitPlan *plan) {
    CrewState *crew = &game->state.crew;
    for (int mod = 0; mod < crew->item_count; mod++) {
        crew->items[mod].wearer = NONE;
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            if (plan->loadouts[recruit].mods[shape] != NO_MOD) {
                crew->items[plan->loadouts[recruit].mods[shape]].wearer = recruit;
            }
        }
    }
}

static void outfit_apply(Game *game, Command command) {
    const OutfitPlan *plan = command.detail;
    bag_remember(game);
    wear_as_planned(game, plan);
    game->state.crew.aim = plan->aim;
    game->state.crew.outfit_due = false;
    game->state.tallies[TALLY_OUTFITS] += plan->move_count > 0;
    profiles_refresh(game);
}

static bool is_a_true_gain(const Game *game, int recruit, int mod) {
    Profile profiles[MAX_RECRUITS];
    memcpy(profiles, game->crew.of, sizeof profiles);
    Loadout loadout = profiles[recruit].loadout;
    loadout.mods[game->state.crew.items[mod].shape] = mod;
    profiles[recruit] = profile_with_loadout(game, recruit, &loadout);
    const Aim aim = game->state.crew.aim;
    return aim_measure(game, aim, profiles) > aim_measure(game, aim, game->crew.of) + LEAST_GAIN;
}

/* Before the first move of an Outfit. */
static void begin_moving(Game *game, int moves) {
    if (moves == 0) {
        bag_remember(game);
        game->state.tallies[TALLY_OUTFITS]++;
    }
}

/* Each recruit puts on the spare mod that suits them best, where that truly gains. */
static int swap_in_spares(Game *game, int moves) {
    CrewState *crew = &game->state.crew;
    Appraisal appraisal;
    appraisal_begin(&appraisal, game, crew->aim);
    double gains[MAX_RECRUITS] = {0};
    int mods[MAX_RECRUITS] = {0};
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Fit fit = crew->items[mod].wearer == NONE ? appraisal_fit(&appraisal, &crew->items[mod])
                                                        : (Fit){.recruit = NONE};
        if (fit.recruit != NONE && fit.gain > gains[fit.recruit]) {
            gains[fit.recruit] = fit.gain;
            mods[fit.recruit] = mod;
        }
    }
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        if (gains[recruit] > 0 && is_a_true_gain(game, recruit, mods[recruit])) {
            begin_moving(game, moves++);
            bag_put_on(game, mods[recruit], recruit);
            profiles_derive(game);
        }
    }
    return moves;
}

static int search_quickly(Game *game, int moves) {
    OutfitPlan plan;
    outfit_find(game, game->state.crew.aim, EFFORT_QUICK, &plan);
    game->state.crew.searched_serial = game->state.crew.last_serial;
    if (plan.move_count > 0) {
        begin_moving(game, moves);
        wear_as_planned(game, &plan);
        profiles_derive(game);
    }
    return moves + plan.move_count;
}

int outfit_onwards(Game *game, OutfitSearch search, int moved) {
    CrewState *crew = &game->state.crew;
    const bool it_is_time =
        crew->last_serial - crew->searched_serial >= crew->searched_serial / FINDS_PER_SEARCH;
    int moves = search == SEARCH_NOW || (search == SEARCH_NOW_AND_THEN && it_is_time)
                    ? search_quickly(game, moved)
                    : moved;
    for (int pass = 0, before = NONE; pass < MOST_SWAP_PASSES && moves != before; pass++) {
        before = moves;
        moves = swap_in_spares(game, moves);
    }
    if (moves > moved) {
        game_refresh(game);
    }
    crew->outfit_due = false;
    return moves;
}

static void outfit_if_due(Game *game, double seconds) {
    (void)seconds;
    CrewState *crew = &game->state.crew;
    crew->outfit_due = crew->outfit_due && outfit_is_automatic(game);
    if (!crew->outfit_due) {
        return;
    }
    const Shares before = game->crew.total;
    const int moves = outfit_onwards(game, SEARCH_NOW_AND_THEN, 0);
    if (moves > 0) {
        event_emit(game, EVENT_OUTFITTED, moves, 1 / shares_income_change(game, before));
    }
}

static double outfit_next_change(const Game *game) {
    return game->state.crew.outfit_due ? 0 : INFINITY;
}

static Verdict outfit_check_switch(const Game *game, Command command) {
    (void)command;
    return game_allows(game, TARGET_AUTO_OUTFIT) ? verdict_allow()
                                                 : verdict_refuse("It takes a perk to outfit without you.");
}

static void outfit_switch(Game *game, Command command) {
    game->state.crew.outfitting = command.count != 0;
    game->state.crew.outfit_due = command.count != 0;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_OUTFIT, .check = outfit_check_apply, .act = outfit_apply},
    {.kind = COMMAND_SET_OUTFITTING, .check = outfit_check_switch, .act = outfit_switch},
};

const System OUTFIT_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS),
    .pass_seconds = outfit_if_due,
    .next_change = outfit_next_change,
};
