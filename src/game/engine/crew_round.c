#include "game/engine/crew_round.h"

#include "game/engine/commands.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"

#include <math.h>

/* Keeps one key quick. Whatever is left makes another round. */
enum { MOST_STEPS = 24 };

static bool take_step(Game *game, Command command, CrewRound *round) {
    const CrewState *crew = &game->state.crew;
    const double crystals = crew->crystals;
    const double scrap = crew->scrap;
    if (!command_do(game, command).allowed) {
        return false;
    }
    round->crates += command.kind == COMMAND_OPEN_CRATES ? command.count : 0;
    round->tidied |= command.kind == COMMAND_TIDY;
    round->changed_five |= command.kind == COMMAND_CHOOSE_BEST_FIVE;
    round->crystals_spent += fmax(0, crystals - crew->crystals);
    round->crystals_won += fmax(0, crew->crystals - crystals);
    round->scrap_spent += fmax(0, scrap - crew->scrap);
    return true;
}

CrewRound crew_round(Game *game) {
    const Shares shares = game->crew.total;
    const int rank = ladder_rank(game);
    const double losses = game->state.tallies[TALLY_FIGHTS_LOST];
    CrewRound round = {0};
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        const CrewStep step = crew_next_chore(game, &game->caches.crew);
        if (!step.any || !take_step(game, step.command, &round)) {
            break;
        }
    }
    round.ranks = ladder_rank(game) - rank;
    round.lost = game->state.tallies[TALLY_FIGHTS_LOST] > losses;
    round.income_factor = 1 / shares_income_change(game, shares);
    return round;
}
