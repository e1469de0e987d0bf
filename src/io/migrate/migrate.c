#include "io/migrate/migrate.h"

#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/foremen.h"
#include "io/migrate/contracts.h"
#include "io/migrate/retired.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void migrate_format_1(const Migration *migration) {
    GameState *state = &migration->game->state;
    /* It kept a stake for each token. */
    state->parlour.token_count =
        node_array(node_key(node_key(migration->root, "parlour"), "token_stakes"), MAX_TOKENS);
    state->hard_claim_won = state->hard_claim != NONE && state->hard_claims_done[state->hard_claim];
    state->tempo.last_command_at = state->clock;
    /* Dark was the default, and says nothing about the terminal. */
    if (state->settings.theme == THEME_DARK) {
        state->settings.theme = THEME_AUTO;
    }
}

void migrate_fields(const Migration *migration) {
    if (migration->format == 1) {
        migrate_format_1(migration);
    }
    if (migration->format < 3) {
        migrate_contracts(migration);
        migrate_works(migration);
    }
    retired_rows_refund(migration);
}

/* Each of these multiplied all output by 1.12 in format 1. */
static const char *const REWORKED_UPGRADES[] = {"lanterns",
                                                "pit_props",
                                                "a_canary",
                                                "rails",
                                                "night_shift",
                                                "a_proper_map",
                                                "ventilation",
                                                "the_cage",
                                                "pasties",
                                                "electric_light",
                                                "speaking_tubes",
                                                "conveyor_belts",
                                                "pithead_baths",
                                                "a_brass_band",
                                                "time_and_motion",
                                                "pneumatic_post",
                                                "underground_railway",
                                                "a_second_kettle",
                                                "mushroom_farm",
                                                "ancient_plumbing",
                                                "borrowed_blueprints",
                                                "asbestos_free_asbestos",
                                                "magma_central_heating",
                                                "a_small_sun",
                                                "brass_everything",
                                                "falling_with_style",
                                                "diamond_pit_props",
                                                "tectonic_timetable",
                                                "inside_out_surveying",
                                                "gravity_optional",
                                                "the_long_way_round",
                                                "odiles_own_recipe"};
static const double REWORKED_FACTOR = 1.12;
static const Effect OLD_MANTLE_TWIST = {.target = TARGET_MILESTONE_FACTOR, .value = 0.35};

/* The claim in hand earns at least what it did, until it is sold. */
static void keep_old_terms(Game *game) {
    Game *without = game_copy(game);
    double factor = 1;
    for (int i = 0; i < COUNT_OF(REWORKED_UPGRADES); i++) {
        const int upgrade = content_find(game->content, CONTENT_UPGRADE, REWORKED_UPGRADES[i]);
        if (upgrade != NONE && game->state.upgrades[upgrade]) {
            factor *= REWORKED_FACTOR;
            without->state.upgrades[upgrade] = false;
        }
    }
    game_refresh(without);
    const bool in_mantle = strcmp(depth_stratum(game, game->state.depth)->entry.id, "mantle") == 0;
    const double income = production_with_effects(without, (EffectList){&OLD_MANTLE_TWIST, in_mantle}).income;
    if (game->rates.steady.income > 0) {
        const double old_income = factor * income;
        game->state.old_terms = fmax(1, old_income / game->rates.steady.income);
        game_refresh(game);
    }
    free(without);
}

void migrate_rules(int format, Game *game) {
    if (format == 1) {
        game->state.foreman_on[FOREMAN_CLAIM] &= foreman_is_hired(game, FOREMAN_CLAIM);
        keep_old_terms(game);
    }
}
