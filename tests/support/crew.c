#include "support/crew.h"

#include "base/alloc.h"
#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/engine/start.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "sim/crew.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

enum { DEPTH = 6, RIG_KINDS = 5, RIGS_OF_EACH = 20 };

static void crew_grant(Game *game, Target target) {
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        const EffectList effects = game->content->perks[perk].effects;
        for (int i = 0; i < effects.count; i++) {
            game->state.perks[perk] |= effects.rows[i].target == target;
        }
    }
}

Game *crew_game(CrewSetup setup) {
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, games_content(), setup.seed);
    GameState *state = &game->state;
    state->depth = state->pages_read = DEPTH;
    state->tallies[TALLY_BEST_DEPTH] = DEPTH;
    state->tallies[TALLY_WORLDS_LEFT] = setup.worlds;
    state->tallies[TALLY_RECRUITS] = setup.recruits;
    state->tallies[TALLY_BEST_LEVEL] = setup.level;
    for (int rig = 0; rig < RIG_KINDS; rig++) {
        state->rigs[rig] = RIGS_OF_EACH;
    }
    state->rigs_seen = RIG_KINDS;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        state->features[feature] = true;
    }
    for (Foreman foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
        state->foreman_on[foreman] = false;
    }
    for (int recruit = 0; recruit < setup.recruits; recruit++) {
        state->crew.members[recruit] = (Member){.joined = true,
                                                .training = level_training(int_max(1, setup.level)),
                                                .set = NO_SET,
                                                .fights = recruit < TEAM_SIZE};
    }
    for (int mod = 0; mod < setup.mods; mod++) {
        state->crew.items[mod] =
            item_make(&state->rng, (ItemRecipe){ITEM_ANY, ITEM_ANY, 3.3 + 0.35 * setup.worlds});
        state->crew.items[mod].serial = state->crew.item_count = state->crew.last_serial = mod + 1;
    }
    if (setup.automatic) {
        state->crew.ladder.watched_rank = LADDER_RANKS;
        crew_grant(game, TARGET_AUTO_LADDER);
    }
    games_settle(game);
    outfit_crew(game);
    return game;
}

void crew_fill_board(Game *game) {
    game_pass_seconds(game, 1);
    ASSERT_DONE(game, .kind = COMMAND_ASK_FOREMAN);
    away_advance(game, 200);
}

/* By bisection on the five's strength, which is in proportion to might. */
static double might_to_win(const Game *game, uint32_t five, const Team *rivals) {
    enum { HALVINGS = 9, FIGHTS = 60 };
    double low = 1.0 / 16, high = 16;
    double might = 0;
    for (int i = 0; i < HALVINGS; i++) {
        const double strength = sqrt(low * high);
        Team crew = ladder_team(game, five);
        might = 0;
        for (int slot = 0; slot < crew.count; slot++) {
            attributes_strengthen(&crew.fighters[slot].attributes, strength);
            might += attributes_might(&crew.fighters[slot].attributes);
        }
        Trials trials = {0};
        trials_run(&trials, &crew, rivals, FIGHTS);
        *(trials_chance(trials) < 0.5 ? &low : &high) = strength;
    }
    return might;
}

TrickCost crew_trick_cost(int rank, uint64_t seed) {
    const int worlds = int_max(0, (rank - 51) / 30);
    Game *game = crew_game((CrewSetup){.seed = seed,
                                       .recruits = worlds > 0 ? 12 + 3 * worlds : 6 + rank * 6 / 80,
                                       .level = 10 + rank * 2 / 5,
                                       .mods = 8 + rank * 3 / 5,
                                       .worlds = worlds});
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    const Champion *champion = ladder_champion(game->content, rank);
    const Team rivals = ladder_rivals(game->content, rank);
    Team plain = rivals;
    plain.trick = NULL;
    uint32_t answers = 0;
    for (int rule = 0; rule < champion->trick.rule_count; rule++) {
        answers |= ladder_answers(game->content, &champion->trick.rules[rule]);
    }
    for (int slot = 0; slot < plain.count; slot++) {
        attributes_strengthen(&plain.fighters[slot].attributes, 1 / champion->strength);
    }
    const uint32_t mightiest = ladder_mightiest(game, EVERYONE, TEAM_SIZE);
    const double usual = might_to_win(game, mightiest, &plain);
    const double by_might = might_to_win(game, mightiest, &rivals);
    /* The bot picks when the mightiest five are somewhat short. */
    Team ahead = rivals;
    for (int slot = 0; slot < ahead.count; slot++) {
        attributes_strengthen(&ahead.fighters[slot].attributes,
                              1.3 * ladder_might(game, game->crew.of) / by_might);
    }
    const TrickCost cost = {might_to_win(game, crew_bot_five_for(game, &ahead), &rivals) / usual,
                            by_might / usual,
                            might_to_win(game, ladder_mightiest(game, ~answers, TEAM_SIZE), &rivals) / usual};
    free(game);
    return cost;
}
