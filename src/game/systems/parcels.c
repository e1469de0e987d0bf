#include "game/systems/parcels.h"

#include "game/model/laws.h"
#include "game/rates/rates.h"

static int unopened(const Game *game) {
    return int_max(0, game->state.galleries.parcels_earned - game->state.galleries.parcels.opened);
}

int parcels_waiting(const Game *game) {
    return game->state.galleries.parcels.offer_count > 0 ? unopened(game) : 0;
}

static void fill_offers(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    if (unopened(game) > 0) {
        parcels_fill(&galleries->parcels, &game->rates.kit, galleries->depth, &game->state.time_rng);
    }
}

static void deliver(Game *game) {
    GalleriesState *galleries = &game->state.galleries;
    int earned = (int)game_rule(game, TARGET_PARCELS) + conditions_held(game, &game->content->parcels);
    earned = int_min(earned, MAX_PARCELS);
    if (game->state.features[FEATURE_GALLERIES] && earned > galleries->parcels_earned) {
        galleries->parcels_earned = earned;
        event_emit(game, EVENT_PARCEL_CAME, 0, unopened(game));
    }
    fill_offers(game);
}

static Verdict check_open_parcel(const Game *game, Command command) {
    if (parcels_waiting(game) == 0) {
        return verdict_refuse("No parcel is waiting.");
    }
    return verdict_require(command.subject >= 0 &&
                               command.subject < game->state.galleries.parcels.offer_count,
                           "There is no such offer.");
}

static void open_parcel(Game *game, Command command) {
    parcels_take(&game->state.galleries.parcels, command.subject);
    game->state.tallies[TALLY_CURIOS]++;
    game_refresh(game);
}

/* Drops the offers that changed content has made void. */
static bool parcels_after_load(Game *game, Error *error) {
    (void)error;
    Parcels *parcels = &game->state.galleries.parcels;
    int kept = 0;
    for (int i = 0; i < parcels->offer_count; i++) {
        const ParcelOffer offer = parcels->offers[i];
        if (offer.piece != NONE &&
            (!offer.improves || game->content->catalogue.pieces[offer.piece].improved != NULL)) {
            parcels->offers[kept++] = offer;
        }
    }
    parcels->offer_count = kept;
    return true;
}

const System PARCELS_SYSTEM = {.commands = {{COMMAND_OPEN_PARCEL, check_open_parcel, open_parcel}},
                               .after_load = parcels_after_load,
                               .catch_up = deliver};
