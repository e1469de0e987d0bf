#include "game/systems/glints.h"

#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/gifts.h"

#include <math.h>

enum { FIRST_GLINT_SECONDS = 20 };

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

static void give(Game *game, EventKind source, int kind) {
    if (kind == NONE) {
        return;
    }
    const GlintInfo *glint = &game->content->glints[kind];
    const double seconds = round(glint->seconds * game_rule(game, TARGET_BUFF_LENGTH));
    event_emit(game, source, kind, seconds);
    gift_tokens(game, glint->tokens);
    if (glint->mod) {
        gift_mod(game);
    }
    if (glint->effects.count > 0) {
        game->state.buff_ends_at[kind] = game_clock_in(game, buff_seconds_left(game, kind) + seconds);
        game_refresh_rigs(game);
    }
}

void glints_reward_meter(Game *game) {
    give(game, EVENT_METER_FULL, draw_kind(game, true));
}

void glints_start_frenzy(Game *game) {
    give(game, EVENT_GLINT_TAKEN, content_find(game->content, CONTENT_GLINT, "frenzy"));
}

static void glints_open(Game *game) {
    game->state.next_glint_at = game_clock_in(game, FIRST_GLINT_SECONDS);
}

static void schedule(Game *game) {
    const double seconds =
        game_rule(game, TARGET_GLINT_SECONDS) * rng_between(&game->state.time_rng, 0.6, 1.4);
    game->state.next_glint_at = game_clock_in(game, seconds);
}

void glints_uncover(Game *game) {
    game->state.tallies[TALLY_GLINTS]++;
    give(game, EVENT_GLINT_TAKEN, draw_kind(game, false));
}

static bool another_is_coming(const Game *game) {
    return game->state.features[FEATURE_GLINTS] && game->state.glints < MAX_GLINTS;
}

static void glints_pass_seconds(Game *game, double seconds) {
    (void)seconds;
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

static double glints_next_change(const Game *game) {
    double next = another_is_coming(game) ? game_seconds_until(game, game->state.next_glint_at) : INFINITY;
    for (int kind = 0; kind < game->content->glint_count; kind++) {
        next = game->state.buff_ends_at[kind] != 0 ? fmin(next, buff_seconds_left(game, kind)) : next;
    }
    return next;
}

static Verdict glints_check_take(const Game *game, Command command) {
    (void)command;
    return verdict_require(game->state.glints > 0, "Nothing glints just now.");
}

static void glints_take(Game *game, Command command) {
    (void)command;
    if (game->state.glints-- == MAX_GLINTS) {
        schedule(game);
    }
    glints_uncover(game);
}

const System GLINTS_SYSTEM = {
    .commands = {{COMMAND_TAKE_GLINT, glints_check_take, glints_take}},
    .pass_seconds = glints_pass_seconds,
    .next_change = glints_next_change,
    .feature = FEATURE_GLINTS,
    .on_opening = glints_open,
};
