#include "game/engine/away_report.h"

#include "game/model/queries.h"

/* The report's running totals: with `sign` -1 before the stretch and 1 after it, they become its own. */
static void add_totals(const Game *game, double sign, AwayReport *report) {
    const GameState *state = &game->state;
    const Activity *activity = &game->activity;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        report->ores[ore] += sign * activity->ores[ore];
    }
    for (int tally = 0; tally < TALLY_COUNT; tally++) {
        report->tallies[tally] += sign * state->tallies[tally];
    }
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        report->activity.rigs[rig] += sign * activity->rigs[rig];
    }
    report->earned += sign * activity->earned;
    report->activity.sales += sign * activity->sales;
    report->activity.foremen_spent += sign * activity->foremen_spent;
    report->activity.upgrades += sign * activity->upgrades;
    report->activity.shafts += sign * activity->shafts;
    report->activity.tokens += sign * activity->tokens;
    report->activity.winnings += sign * activity->winnings;
    report->seconds += sign * (double)state->clock / TICKS_PER_SECOND;
    report->crystals += sign * state->crew.crystals;
}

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

AwayReport away_report_mark(const Game *game) {
    AwayReport mark = {.money_before = game->state.money,
                       .board_before = game->state.galleries.layout,
                       .haul_before = game->rates.haul,
                       .settlers_before = game->rates.factors.settlers};
    add_totals(game, -1, &mark);
    flip_firsts(game, &mark.firsts);
    return mark;
}

AwayReport away_report_since(const Game *game, const AwayReport *mark) {
    AwayReport report = *mark;
    add_totals(game, 1, &report);
    flip_firsts(game, &report.firsts);
    report.paid = game->state.settings.away_production;
    report.money_after = game->state.money;
    return report;
}
