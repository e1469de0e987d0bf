#include "ui/crew/odds.h"

#include "game/systems/crew/ladder.h"

enum { TRIALS = 4000, TRIALS_PER_STEP = 200 };

bool odds_update(Odds *odds, const Game *game) {
    const Matchup now = ladder_matchup(game);
    if (now.rank != odds->matchup.rank || now.five != odds->matchup.five ||
        now.might != odds->matchup.might) {
        *odds = (Odds){.matchup = now};
    }
    if (odds->trials.fights < TRIALS) {
        const Team crew = ladder_team(game, now.five);
        const Team rivals = ladder_rivals(game->content, now.rank);
        trials_run(&odds->trials, &crew, &rivals, TRIALS_PER_STEP);
    }
    return odds->trials.fights == TRIALS;
}
