#include "game/engine/systems.h"

#include "game/engine/policy.h"
#include "game/rates/rates.h"
#include "game/systems/back_room.h"
#include "game/systems/charters.h"
#include "game/systems/claim.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/roster.h"
#include "game/systems/dig.h"
#include "game/systems/foremen.h"
#include "game/systems/galleries.h"
#include "game/systems/glints.h"
#include "game/systems/hard_claims.h"
#include "game/systems/letters.h"
#include "game/systems/ore.h"
#include "game/systems/parcels.h"
#include "game/systems/parlour.h"
#include "game/systems/perks.h"
#include "game/systems/progress.h"
#include "game/systems/rigs.h"
#include "game/systems/shaft.h"
#include "game/systems/story.h"
#include "game/systems/upgrades.h"
#include "game/systems/worlds.h"

/* Each hook runs in this order, which seeded games depend on. The claim and the parlour come first because
 * they read the income that held through the seconds that have passed. */
const System *const SYSTEMS[] = {
    &ORE_SYSTEM,     &CHARTERS_SYSTEM,    &CLAIM_SYSTEM,    &PARLOUR_SYSTEM,
    &RIGS_SYSTEM,    &UPGRADES_SYSTEM,    &SHAFT_SYSTEM,    &WORLDS_SYSTEM,
    &DIG_SYSTEM,     &BACK_ROOM_SYSTEM,   &GLINTS_SYSTEM,   &LADDER_SYSTEM,
    &ROSTER_SYSTEM,  &BAG_SYSTEM,         &OUTFIT_SYSTEM,   &PERKS_SYSTEM,
    &FOREMEN_SYSTEM, &STORY_SYSTEM,       &LETTERS_SYSTEM,  &GALLERIES_SYSTEM,
    &PARCELS_SYSTEM, &HARD_CLAIMS_SYSTEM, &PROGRESS_SYSTEM, NULL,
};

void systems_catch_up(Game *game) {
    FOR_EACH_SYSTEM (system) {
        if (system->catch_up != NULL) {
            system->catch_up(game);
        }
    }
}

static void open_feature(Game *game, Feature feature) {
    game->state.features[feature] = true;
    event_emit(game, EVENT_FEATURE, (int)feature, 0);
    FOR_EACH_SYSTEM (system) {
        if (system->on_opening != NULL && system->feature == feature) {
            system->on_opening(game);
        }
    }
    game_refresh(game);
}

void systems_unfold(Game *game) {
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!game->state.features[feature] &&
            condition_holds(game, &game->content->features[feature].needs)) {
            open_feature(game, feature);
        }
    }
    systems_catch_up(game);
    while (game->caches.kind_revision != game->rates.revision && progress_rig_is_in_sight(game)) {
        game->caches.kind_revision = game->rates.revision;
        if (policy_wants_next_kind(game)) {
            event_emit(game, EVENT_RIG_SEEN, game->state.rigs_seen++, 0);
            game_refresh_rigs(game);
        }
    }
}
