#include "ui/crew/odds.h"

#include "base/text.h"
#include "game/systems/crew/ladder.h"

enum { TRIALS_PER_STEP = 200 };

static bool same_team(const Team *a, const Team *b) {
    bool same = a->count == b->count;
    for (int slot = 0; same && slot < a->count; slot++) {
        same = a->fighters[slot].recruit == b->fighters[slot].recruit;
        for (int attribute = 0; same && attribute < ATTRIBUTE_COUNT; attribute++) {
            same = a->fighters[slot].attributes.of[attribute] == b->fighters[slot].attributes.of[attribute];
        }
    }
    return same;
}

bool odds_update(Odds *odds, const Game *game, const Profile *profiles) {
    const Team crew = ladder_team(game, profiles);
    const int rank = int_min(ladder_rank(game) + 1, LADDER_RANKS);
    if (rank != odds->rank || !same_team(&crew, &odds->crew)) {
        odds->known &= rank == odds->rank;
        odds->crew = crew;
        odds->rank = rank;
        odds->trials = (Trials){0};
    }
    if (odds->trials.fights < ODDS_TRIALS) {
        const Team rivals = ladder_rivals(game->content, rank);
        trials_run(&odds->trials, &crew, &rivals, TRIALS_PER_STEP);
    }
    if (odds->trials.fights < ODDS_TRIALS) {
        return false;
    }
    odds->known = true;
    odds->chance = trials_chance(odds->trials);
    return true;
}

Label odds_label(const Odds *odds) {
    Label label;
    if (!odds->known) {
        text_copy(label.text, sizeof label.text, "…");
    } else if (odds->chance < 0.01 || odds->chance > 0.99) {
        text_copy(label.text, sizeof label.text, odds->chance < 0.5 ? "under 1%" : "over 99%");
    } else {
        text_format(label.text, sizeof label.text, "%.0f%%", 100 * odds->chance);
    }
    return label;
}
