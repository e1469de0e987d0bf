/* Which charter is the best of its three, found by playing each out from the sales of real games. */
#include "game/systems/claim.h"
#include "sim/simulation.h"
#include "support/games.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 2, CLAIMS = 10, PLAYERS = 2, HOUR = 3600 };
/* After the two players comes the casual one again, on other dice. */
enum { CASUAL = 1, OTHER_DICE = PLAYERS, RUNS };

static const Player WHO[RUNS] = {PLAYER_ACTIVE, PLAYER_CASUAL, PLAYER_CASUAL};
/* About as long as each keeps a claim. */
static const double HOURS[RUNS] = {1.5, 16, 16};

typedef struct {
    double offers[MAX_CHARTERS], wins[MAX_CHARTERS][PLAYERS];
    double gains[MAX_CHARTERS][PLAYERS]; /* sums of logarithms, over no charter's earnings */
    double triples, differing, differing_by_luck, sales;
} Score;

/* The sale is made afresh at the start of a sitting. The bot is one that never sells again, or leaves. */
static double earnings_with(const Game *ripe, int charter, int who, uint64_t seed) {
    Simulation *simulation =
        simulation_create(ripe->content, WHO[who], (Habits){.sale_factor = INFINITY, .stays = true},
                          seed + (who == OTHER_DICE));
    Game *game = &simulation->game;
    *game = *ripe;
    if (who == OTHER_DICE) {
        game->state.rng = rng_seeded(~seed);
    }
    const int64_t period = (int64_t)8 * HOUR * TICKS_PER_SECOND;
    game->state.clock += period - game->state.clock % period;
    game->state.perks[games_row(CONTENT_PERK, "claim_foreman")] = false;
    simulation->bot.habits.ignores_perks = true;
    command_try(game, COMMAND_SELL_CLAIM, NONE, 0);
    game->state.build.charter = charter;
    game->state.build.charter_offer_count = 0;
    games_settle(game);
    simulation_run_until(simulation, game_seconds_since(game, 0) + HOURS[who] * HOUR);
    const double earned = game->state.claim_earned;
    free(simulation);
    return earned;
}

static int best_of(const double *earned, const int *three) {
    const int better = earned[three[1]] > earned[three[0]] ? three[1] : three[0];
    return earned[three[2]] > earned[better] ? three[2] : better;
}

static void score_offer(Score *score, double (*earned)[MAX_CHARTERS], const int *three) {
    for (int i = 0; i < CHARTER_OFFERS; i++) {
        score->offers[three[i]]++;
    }
    for (int who = 0; who < PLAYERS; who++) {
        score->wins[best_of(earned[who], three)][who]++;
    }
    score->triples++;
    score->differing += best_of(earned[0], three) != best_of(earned[CASUAL], three);
    score->differing_by_luck += best_of(earned[OTHER_DICE], three) != best_of(earned[CASUAL], three);
}

static void score_sale(Score *score, const Game *ripe, uint64_t seed) {
    const int count = ripe->content->charter_count;
    double earned[RUNS][MAX_CHARTERS] = {{0}};
    for (int who = 0; who < PLAYERS; who++) {
        const double plain = earnings_with(ripe, NONE, who, seed);
        for (int charter = 0; charter < count; charter++) {
            earned[who][charter] = earnings_with(ripe, charter, who, seed);
            score->gains[charter][who] += log(earned[who][charter] / plain);
        }
    }
    for (int charter = 0; charter < count; charter++) {
        earned[OTHER_DICE][charter] = earnings_with(ripe, charter, OTHER_DICE, seed);
    }
    score->sales++;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            for (int c = b + 1; c < count; c++) {
                score_offer(score, earned, (int[]){a, b, c});
            }
        }
    }
}

static void score_game(Score *score, uint64_t seed) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_ACTIVE, (Habits){0}, seed);
    const Game *game = &simulation->game;
    for (int scored = 0; scored < CLAIMS && game->state.ended_at == 0;) {
        simulation_run_until(simulation, game_seconds_since(game, 0) + 60);
        if (game->state.tallies[TALLY_CLAIMS] >= scored && game->state.features[FEATURE_CLAIM] &&
            claim_offer(game).factor >= 1.3) {
            scored = (int)game->state.tallies[TALLY_CLAIMS] + 1;
            score_sale(score, game, seed);
        }
    }
    free(simulation);
}

int main(void) {
    static Score score;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        score_game(&score, seed);
    }
    printf("\nCharters, over every offer at %.0f sales\n  %-20s %8s %8s %8s   earnings over no charter's\n",
           score.sales, "best of its three", "in all", "active", "casual");
    for (int i = 0; i < games_content()->charter_count; i++) {
        const double *wins = score.wins[i];
        const double share = (wins[0] + wins[1]) / (PLAYERS * score.offers[i]);
        printf("  %-20s %7.0f%% %7.0f%% %7.0f%%   x%.2f, x%.2f%s\n", games_content()->charters[i].entry.name,
               100 * share, 100 * wins[0] / score.offers[i], 100 * wins[1] / score.offers[i],
               exp(score.gains[i][0] / score.sales), exp(score.gains[i][1] / score.sales),
               share < 0.1 || share > 0.6 ? "  MISSED" : "");
    }
    printf("  The target is 10%% to 60%%. The best differs between the two in %.0f%% of offers (target 25%% "
           "or more),\n  and in %.0f%% for the casual one on other dice.\n",
           100 * score.differing / score.triples, 100 * score.differing_by_luck / score.triples);
    return 0;
}
