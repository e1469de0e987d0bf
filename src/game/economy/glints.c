#include "game/economy/glints.h"

#include "game/economy/parlour.h"
#include "game/price.h"

#include <math.h>

enum { FIRST_GLINT_SECONDS = 20 };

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

static int draw_kind(Game *game, bool for_meter) {
    int chosen = NONE;
    double total = 0;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        const GlintInfo *glint = &game->content->glints[kind];
        if (glint->weight > 0 && (glint->from_meter || !for_meter) && condition_holds(game, &glint->needs)) {
            total += glint->weight;
            chosen = rng_unit(&game->state.rng) * total < glint->weight ? kind : chosen;
        }
    }
    return chosen;
}

static void give(Game *game, EventKind source) {
    const int kind = draw_kind(game, source == EVENT_METER_FULL);
    if (kind == NONE) {
        return;
    }
    const GlintInfo *glint = &game->content->glints[kind];
    const double seconds = round(glint->seconds * game_rule(game, TARGET_BUFF_LENGTH));
    event_emit(game, source, kind, seconds);
    parlour_give_tokens(game, glint->tokens);
    if (glint->mod) {
        crew_drop_mod(game);
    }
    if (glint->effects.count > 0) {
        game->state.buff_ends_at[kind] = game_clock_in(game, buff_seconds_left(game, kind) + seconds);
        game_refresh_rigs(game);
    }
}

void glints_reward_meter(Game *game) {
    give(game, EVENT_METER_FULL);
}

void glints_begin(Game *game) {
    game->state.next_glint_at = game_clock_in(game, FIRST_GLINT_SECONDS);
}

static void schedule(Game *game) {
    const double seconds =
        game_rule(game, TARGET_GLINT_SECONDS) * rng_between(&game->state.timetable, 0.6, 1.4);
    game->state.next_glint_at = game_clock_in(game, seconds);
}

static bool another_is_coming(const Game *game) {
    return game->state.features[FEATURE_GLINTS] && game->state.glints < MAX_GLINTS;
}

void glints_pass_second(Game *game) {
    GameState *state = &game->state;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        if (state->buff_ends_at[kind] != 0 && state->buff_ends_at[kind] <= state->clock) {
            state->buff_ends_at[kind] = 0;
            game_refresh_rigs(game);
        }
    }
    if (another_is_coming(game) && state->next_glint_at <= state->clock) {
        state->glints++;
        event_emit(game, EVENT_GLINT_APPEARED, 0, 0);
        schedule(game);
    }
}

double glints_next_change(const Game *game) {
    double next = another_is_coming(game) ? game_seconds_until(game, game->state.next_glint_at) : INFINITY;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        next = game->state.buff_ends_at[kind] != 0 ? fmin(next, buff_seconds_left(game, kind)) : next;
    }
    return next;
}

Verdict glints_check_take(const Game *game, Command command) {
    (void)command;
    return game->state.glints > 0 ? verdict_allow() : verdict_refuse("Nothing glints just now.");
}

void glints_take(Game *game, Command command) {
    (void)command;
    if (game->state.glints-- == MAX_GLINTS) {
        schedule(game);
    }
    game->state.tallies[TALLY_GLINTS]++;
    give(game, EVENT_GLINT_TAKEN);
}
