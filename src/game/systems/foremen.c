#include "game/systems/foremen.h"

#include "game/rates/rates.h"

const ForemanInfo FOREMEN[FOREMAN_COUNT] = {
    [FOREMAN_RIGS] = {"Rig foreman",
                      "Buys the best rigs. Until a sale, he leaves you money for a better upgrade.",
                      "an upgrade"},
    [FOREMAN_UPGRADES] = {"Upgrade foreman", "Buys upgrades by the same measure.", "a sale"},
    [FOREMAN_SHAFT] = {"Shaft foreman", "Sinks the shaft as soon as the ore is there.", "a perk"},
    [FOREMAN_CLAIM] = {"Claim foreman", "Sells at the gain that you set, once a claim is eight hours old.",
                       "a perk"},
    [FOREMAN_SURVEYOR] = {"Surveyor", "Finds half the vein in each section that you leave.", "a perk"},
    [FOREMAN_BOARD] = {"Board foreman", "Places spares where they help, and leaves what you have placed.",
                       "nobody"},
    [FOREMAN_PERKS] = {"Perk foreman", "Buys again the perks that you had in the last world.", "the door"},
};

static const double SALE_FACTORS[] = {1.25, 1.5, 2, 3, 5, 10};

bool foreman_is_hired(const Game *game, Foreman foreman) {
    switch (foreman) {
    case FOREMAN_SHAFT:
        return game_allows(game, TARGET_SHAFT_FOREMAN);
    case FOREMAN_CLAIM:
        return game_allows(game, TARGET_CLAIM_FOREMAN);
    case FOREMAN_SURVEYOR:
        return game_allows(game, TARGET_SURVEYOR);
    case FOREMAN_RIGS:
        return game->state.features[FEATURE_FOREMEN] || game_allows(game, TARGET_RIG_FOREMAN);
    case FOREMAN_UPGRADES:
        return game->state.features[FEATURE_FOREMEN];
    case FOREMAN_PERKS:
        return game->state.tallies[TALLY_WORLDS_LEFT] >= 1;
    case FOREMAN_BOARD:
        return true;
    case FOREMAN_COUNT:
        break;
    }
    return false;
}

bool foreman_is_working(const Game *game, Foreman foreman) {
    return game->state.foreman_on[foreman] && foreman_is_hired(game, foreman);
}

static Verdict foreman_check_set(const Game *game, Command command) {
    return verdict_require(command.subject >= 0 && command.subject < FOREMAN_COUNT &&
                               foreman_is_hired(game, (Foreman)command.subject),
                           "That foreman is not hired yet.");
}

static void foreman_set(Game *game, Command command) {
    game->state.foreman_on[command.subject] = command.count != 0;
    game_refresh_rigs(game);
}

/* 0 where there is no further one. */
static double stepped_sale_factor(const Game *game, int step) {
    for (int i = 0; i < COUNT_OF(SALE_FACTORS); i++) {
        const double factor = SALE_FACTORS[step > 0 ? i : COUNT_OF(SALE_FACTORS) - 1 - i];
        if (step > 0 ? factor > game->state.sale_factor : factor < game->state.sale_factor) {
            return factor;
        }
    }
    return 0;
}

static Verdict check_step_sale_factor(const Game *game, Command command) {
    return stepped_sale_factor(game, command.count) == 0
               ? verdict_refuse("It goes no further.")
               : foreman_check_set(game, (Command){.subject = FOREMAN_CLAIM});
}

static void step_sale_factor(Game *game, Command command) {
    game->state.sale_factor = stepped_sale_factor(game, command.count);
}

/* A sale cannot be undone, so the claim foreman waits to be set to work, however he comes to be hired. */
static void foremen_open(Game *game) {
    game->state.foreman_on[FOREMAN_CLAIM] = false;
}

const System FOREMEN_SYSTEM = {
    .commands = {{COMMAND_SET_FOREMAN, foreman_check_set, foreman_set},
                 {COMMAND_STEP_SALE_FACTOR, check_step_sale_factor, step_sale_factor}},
    .feature = FEATURE_CLAIM,
    .on_opening = foremen_open};
