#include "game/systems/charters.h"

#include "game/model/queries.h"
#include "game/rates/rates.h"

#include <string.h>

static const double WEIGHT_OF_NEW = 2;

static bool is_among(int row, const int *rows, int count) {
    for (int i = 0; i < count; i++) {
        if (rows[i] == row) {
            return true;
        }
    }
    return false;
}

void charters_in_order(const Game *game, int *order) {
    const BuildState *build = &game->state.build;
    int all[2 * MAX_CHARTERS];
    int count = build->ranked_count;
    memcpy(all, build->ranked, sizeof build->ranked);
    for (int charter = 0; charter < game->content->charter_count; charter++) {
        all[count++] = charter;
    }
    memcpy(order, all, (size_t)references_mend(all, count) * sizeof *order);
}

int charter_preferred_offer(const Game *game) {
    const BuildState *build = &game->state.build;
    int order[MAX_CHARTERS];
    charters_in_order(game, order);
    for (int place = 0; place < game->content->charter_count; place++) {
        for (int offer = 0; offer < build->charter_offer_count; offer++) {
            if (build->charter_offers[offer] == order[place]) {
                return offer;
            }
        }
    }
    return NONE;
}

/* The first `barred` of the old offers are not drawn again. */
static void draw_offers(Game *game, int barred) {
    BuildState *build = &game->state.build;
    const BuildState before = *build;
    for (build->charter_offer_count = 0; build->charter_offer_count < CHARTER_OFFERS;) {
        int drawn = NONE;
        double total = 0;
        for (int charter = 0; charter < game->content->charter_count; charter++) {
            if (!is_among(charter, build->charter_offers, build->charter_offer_count) &&
                !is_among(charter, before.charter_offers, barred) &&
                condition_holds(game, &game->content->charters[charter].needs)) {
                const double weight = build->signed_before[charter] ? 1 : WEIGHT_OF_NEW;
                total += weight;
                drawn = rng_unit(&game->state.time_rng) * total < weight ? charter : drawn;
            }
        }
        if (drawn == NONE) {
            return;
        }
        build->charter_offers[build->charter_offer_count++] = drawn;
    }
}

/* Leaving a world early is no sale, and keeps the offers. Otherwise the door would be a free redraw. */
void charters_offer(Game *game) {
    BuildState *build = &game->state.build;
    if (build->offered_after != game->state.tallies[TALLY_CLAIMS]) {
        build->offered_after = game->state.tallies[TALLY_CLAIMS];
        build->redraws = 0;
        draw_offers(game, 0);
    }
}

static Verdict charter_check_redraw(const Game *game, Command command) {
    (void)command;
    return verdict_require(charter_is_due(game) &&
                               game->state.build.redraws < game_rule(game, TARGET_CHARTER_REDRAWS),
                           "There is no redraw to use.");
}

static void charter_redraw(Game *game, Command command) {
    (void)command;
    game->state.build.redraws++;
    draw_offers(game, game->state.build.charter_offer_count);
}

static Verdict charter_check_sign(const Game *game, Command command) {
    if (!charter_is_due(game)) {
        return verdict_refuse("A charter is chosen when a claim begins.");
    }
    return verdict_require(command.subject >= 0 && command.subject < game->state.build.charter_offer_count,
                           "There is no such offer.");
}

static void charter_sign(Game *game, Command command) {
    BuildState *build = &game->state.build;
    build->charter = build->charter_offers[command.subject];
    build->signed_before[build->charter] = true;
    event_emit(game, EVENT_CHARTER_SIGNED, build->charter, 0);
    game_refresh(game);
}

static Verdict charter_check_rank(const Game *game, Command command) {
    const int count = game->content->charter_count;
    if (command.subject < 0 || command.subject >= count) {
        return verdict_refuse("There is no such charter.");
    }
    return verdict_require(command.count >= 0 && command.count < count, "It can move no further.");
}

static void charter_rank(Game *game, Command command) {
    BuildState *build = &game->state.build;
    int order[MAX_CHARTERS];
    charters_in_order(game, order);
    build->ranked_count = game->content->charter_count;
    for (int place = 0, from = 0; place < build->ranked_count; place++) {
        from += from < build->ranked_count && order[from] == command.subject;
        build->ranked[place] = place == command.count ? command.subject : order[from++];
    }
}

static bool charters_after_load(Game *game, Error *error) {
    (void)error;
    BuildState *build = &game->state.build;
    build->charter_offer_count = references_mend(build->charter_offers, build->charter_offer_count);
    build->ranked_count = references_mend(build->ranked, build->ranked_count);
    return true;
}

const System CHARTERS_SYSTEM = {.commands = {{COMMAND_SIGN_CHARTER, charter_check_sign, charter_sign},
                                             {COMMAND_RANK_CHARTER, charter_check_rank, charter_rank},
                                             {COMMAND_REDRAW_CHARTERS, charter_check_redraw, charter_redraw}},
                                .after_load = charters_after_load};
