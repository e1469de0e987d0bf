#include "game/model/queries.h"

#include "base/amount.h"

#include <math.h>

double renown_unspent(const Game *game) {
    return amount_clamp(game->state.tallies[TALLY_RENOWN] - game->state.renown_spent);
}

double renown_factor(const Content *content, double renown) {
    return amount_clamp(1 + renown * content->tuning.renown_bonus);
}

double buff_seconds_left(const Game *game, int kind) {
    return fmax(0, game_seconds_until(game, game->state.buff_ends_at[kind]));
}

double buffs_seconds_left(const Game *game) {
    double soonest = 0;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        const double left = game->state.buff_ends_at[kind] != 0 ? buff_seconds_left(game, kind) : 0;
        soonest = left > 0 && (soonest == 0 || left < soonest) ? left : soonest;
    }
    return soonest;
}

int roster_size(const Game *game) {
    int count = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        count += game->state.crew.members[recruit].joined;
    }
    return count;
}

bool roster_has(const Game *game, int recruit) {
    return recruit >= 0 && recruit < game->content->crew.recruit_count &&
           game->state.crew.members[recruit].joined;
}

uint32_t ladder_five(const Game *game) {
    uint32_t five = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        five |= (uint32_t)game->state.crew.members[recruit].fights << recruit;
    }
    return five;
}

double earliest_seconds(double missing, double slack, double rate) {
    return rate > 0 ? fmax(0, missing - slack) / rate * (1 - 1e-12) : INFINITY;
}

bool charter_is_due(const Game *game) {
    return game->state.build.charter == NONE && game->state.build.charter_offer_count > 0;
}

double lifetime_earnings(const Game *game) {
    return amount_clamp(game->state.travels.earned_before + game->state.tallies[TALLY_EARNED]);
}

double lifetime_renown(const Game *game) {
    return amount_clamp(game->state.travels.renown_before + game->state.tallies[TALLY_RENOWN]);
}

Notation game_notation(const Game *game) {
    /* Every price on show is within this factor of the earnings. They are those of all worlds, since the
     * list of rigs and the history go along through the door. */
    const double reach = 1e6;
    const Notation chosen = game->state.settings.notation;
    const bool outgrown = reach * lifetime_earnings(game) >= FIRST_UNNAMED_AMOUNT;
    return chosen == NOTATION_SHORT && outgrown ? NOTATION_SCIENTIFIC : chosen;
}
