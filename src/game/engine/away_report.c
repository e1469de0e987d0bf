#include "game/engine/away_report.h"

#include "game/model/queries.h"

#include <string.h>

/* Flips each that holds now. None is ever lost, so two calls leave those that came in between. */
static void flip_firsts(const Game *game, Firsts *firsts) {
    const GameState *state = &game->state;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        firsts->features[i] ^= state->features[i];
    }
    for (int i = 0; i < game->content->achievement_count; i++) {
        firsts->achievements[i] ^= state->achievements[i];
    }
    for (int i = 0; i < game->content->catalogue.piece_count; i++) {
        firsts->pieces[i] ^= state->galleries.granted[i] > 0;
    }
    for (int i = 0; i < game->content->crew.recruit_count; i++) {
        firsts->recruits[i] ^= roster_has(game, i);
    }
}

AwayReport away_report_mark(Game *game) {
    const GameState *state = &game->state;
    AwayReport mark = {.seconds = game_seconds_since(game, 0),
                       .money_before = state->money,
                       .crystals = state->crew.crystals,
                       .board_before = state->galleries.layout,
                       .haul_before = game->rates.haul,
                       .settlers_before = game->rates.factors.settlers};
    memcpy(mark.tallies, state->tallies, sizeof mark.tallies);
    flip_firsts(game, &mark.firsts);
    game->activity = (Activity){0};
    return mark;
}

AwayReport away_report_since(const Game *game, const AwayReport *mark) {
    AwayReport report = *mark;
    report.seconds = game_seconds_since(game, 0) - mark->seconds;
    report.paid = game->state.settings.away_production;
    report.money_after = game->state.money;
    report.activity = game->activity;
    report.crystals = game->state.crew.crystals - mark->crystals;
    for (int tally = 0; tally < TALLY_COUNT; tally++) {
        report.tallies[tally] = game->state.tallies[tally] - mark->tallies[tally];
    }
    flip_firsts(game, &report.firsts);
    return report;
}
