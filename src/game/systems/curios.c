#include "game/systems/curios.h"

#include "game/rates/rates.h"
#include "game/systems/offers.h"

int curio_pockets(const Game *game) {
    return (int)game_rule(game, TARGET_POCKETS);
}

bool curio_pockets_are_full(const Game *game) {
    return game->state.build.pocket_count >= curio_pockets(game);
}

/* From the generator of time, so that ticks do not move the draw. */
static void draw_pair(Game *game) {
    BuildState *build = &game->state.build;
    const Deck deck = {game->content->curios, game->content->curio_count, build->cabinet, build->pockets,
                       build->pocket_count};
    if (offers_draw(game, &game->state.time_rng, deck, build->curio_offers, CURIO_OFFERS) < CURIO_OFFERS) {
        build->curios_waiting = 0;
    }
}

bool curio_find(Game *game) {
    BuildState *build = &game->state.build;
    if (build->curios_waiting == MAX_CURIOS_WAITING) {
        return false;
    }
    game->state.tallies[TALLY_CURIOS]++;
    if (build->curios_waiting++ == 0) {
        draw_pair(game);
    }
    return build->curios_waiting > 0;
}

static Verdict curio_check_take(const Game *game, Command command) {
    const BuildState *build = &game->state.build;
    if (build->curios_waiting == 0) {
        return verdict_refuse("No curio is waiting.");
    }
    if (command.subject < NONE || command.subject >= CURIO_OFFERS) {
        return verdict_refuse("There is no such offer.");
    }
    const bool pushes_out = command.subject != NONE && curio_pockets_are_full(game);
    return pushes_out && (command.count < 0 || command.count >= build->pocket_count)
               ? verdict_refuse("There is no such pocket.")
               : verdict_allow();
}

static void curio_take(Game *game, Command command) {
    BuildState *build = &game->state.build;
    if (command.subject != NONE) {
        const int curio = build->curio_offers[command.subject];
        if (curio_pockets_are_full(game)) {
            build->pockets[command.count] = NONE;
            build->pocket_count = offers_mend(build->pockets, build->pocket_count);
        }
        build->pockets[build->pocket_count++] = curio;
        build->cabinet[curio] = true;
        game_refresh(game);
    }
    if (--build->curios_waiting > 0) {
        draw_pair(game);
    }
}

static bool curios_settle(Game *game, Error *error) {
    (void)error;
    BuildState *build = &game->state.build;
    build->pocket_count = offers_mend(build->pockets, build->pocket_count);
    if (build->curios_waiting > 0 && (build->curio_offers[0] == NONE || build->curio_offers[1] == NONE)) {
        draw_pair(game);
    }
    return true;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_TAKE_CURIO, .check = curio_check_take, .act = curio_take}};

const System CURIOS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS), .settle = curios_settle};
