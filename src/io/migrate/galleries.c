/* Gives a save of format 1 or 2 its board, in place of curios, medals and the bonuses that went. */
#include "base/amount.h"
#include "base/text.h"
#include "galleries/search.h"
#include "game/engine/systems.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "io/migrate/migration.h"

#include <string.h>

enum {
    MOST_POCKETS = 6,
    MOST_CURIOS_WAITING = 3,
    GRADES = 3,
    CRYSTALS_FOR_A_CURIO = 40,
    CRYSTALS_FOR_A_MEDAL = 200
};

/* The save holds only a recent sample of its income, which may be a little low. So this is more than half. */
static const double LEAST_SHARE_OF_INCOME = 0.7;

static const struct {
    const char *curio, *piece;
} SUCCESSORS[] = {
    {"brass_whistle", "whistle"},
    {"sugar_lump", "sugar"},
    {"beaver_tooth", "beaver"},
    {"fossil_worm", "fossil"},
    {"pit_ponys_rosette", "pony"},
    {"flyball_governor", "governor"},
    {"oil_can", "oil_can"},
    {"perpetual_wheel", "wheel"},
    {"spare_cog", "cog"},
    {"jammed_safety_valve", "valve"},
    {"cairn_stone", "cairn"},
    {"plumb_bob", "plumb"},
    {"two_headed_penny", "penny"},
    {"rabbits_boot", "rabbit"},
    {"magpies_nest", "magpie"},
    {"generous_scales", "scales"},
    {"abacus", "abacus"},
    {"assay_stamp", "stamp"},
    {"tea_cosy", "cosy"},
    {"kettle_lid", "kettle"},
    {"family_photograph", "photograph"},
    {"biscuit_tin", "tin"},
    {"rocking_chair", "chair"},
};

static int successor_of(const Content *content, const char *curio) {
    for (int i = 0; i < COUNT_OF(SUCCESSORS); i++) {
        if (strcmp(SUCCESSORS[i].curio, curio) == 0) {
            return content_find(content, CONTENT_PIECE, SUCCESSORS[i].piece);
        }
    }
    return NONE;
}

void migrate_curios(const Migration *migration) {
    GameState *state = &migration->game->state;
    const Node build = node_key(migration->root, "build");
    const Node pockets = node_key(build, "pockets");
    int pieces = 0;
    int others = node_int_or(node_key(build, "curios_waiting"), 0, MOST_CURIOS_WAITING, 0);
    for (int i = 0, count = node_array_or_empty(pockets, MOST_POCKETS); i < count; i++) {
        const int piece = successor_of(migration->game->content, node_string_or(node_at(pockets, i), ""));
        if (piece != NONE) {
            state->galleries.parcels.taken[piece] = 1;
        }
        pieces += piece != NONE;
        others += piece == NONE;
    }
    amount_add(&state->crew.crystals, others * CRYSTALS_FOR_A_CURIO);
    if (pieces + others > 0) {
        migration_tell(migration, "Curios are gone: yours became %d piece%s for the board, and %d crystals.",
                       pieces, format_plural(pieces), others * CRYSTALS_FOR_A_CURIO);
    }
}

/* Each row had the hard claim that it started as, after the depth. */
static void read_history(const Migration *migration) {
    const Content *content = migration->game->content;
    GameState *state = &migration->game->state;
    const Node rows = node_key(migration->root, "past_claims");
    state->past_claim_count = node_array(rows, MAX_PAST_CLAIMS);
    for (int i = 0; i < state->past_claim_count; i++) {
        const Node row = node_at(rows, i);
        state->history[i] = (PastClaim){
            .seconds = node_number(node_at(row, 0), 0, AMOUNT_MAX),
            .earned = node_number(node_at(row, 1), 0, AMOUNT_MAX),
            .renown = node_number(node_at(row, 2), 0, AMOUNT_MAX),
            .depth = node_int(node_at(row, 3), 1, DEPTH_LIMIT),
            .charter = content_find(content, CONTENT_CHARTER, node_string_or(node_at(row, 5), "")),
            .world =
                int_max(EARTH, content_find(content, CONTENT_WORLD, node_string_or(node_at(row, 6), "")))};
    }
}

void migrate_hard_claims(const Migration *migration) {
    read_history(migration);
    int medals = 0;
    for (Node record = node_first(node_key(migration->root, "hard_records")); record.value != NULL;
         record = node_next(record)) {
        for (int grade = 1; grade < GRADES; grade++) {
            medals += node_number(node_at(node_key(record, "best_seconds"), grade), 0, AMOUNT_MAX) > 0;
        }
    }
    if (migration->game->state.features[FEATURE_HARD_CLAIMS]) {
        migration_tell(migration, "Hard claims are puzzles now. You keep the rewards that you won%s.",
                       node_present(node_key(migration->root, "hard_claim"))
                           ? ", and this claim goes on as a plain one"
                           : "");
    }
    migration_pay_crystals(migration, "Medals are gone: yours fetched", medals * CRYSTALS_FOR_A_MEDAL);
}

/* A sale takes the rigs, so each kind that this world's earnings could have bought counts as having been
 * owned. */
static void grant_earlier_pieces(Game *game) {
    const Catalogue *catalogue = world_catalogue(game->content, game->state.travels.world);
    GameState *state = &game->state;
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        const PieceInfo *info = &catalogue->pieces[piece];
        if (info->source == SOURCE_RIG && info->giver < state->rigs_seen - 1 &&
            game->content->rigs[info->giver].price <= state->tallies[TALLY_EARNED]) {
            const int reached =
                state->tallies[TALLY_CLAIMS] > state->travels.claims_before ? RIG_COUNT_LIMIT : 1;
            state->galleries.granted[piece] =
                int_max(state->galleries.granted[piece], piece_granted(info, reached));
        }
    }
}

static void make_up_income(const Migration *migration) {
    Game *game = migration->game;
    const Series *incomes = &game->state.incomes;
    const double before = incomes->count > 0 ? incomes->samples[incomes->count - 1] : 0;
    if (game->rates.steady.income >= LEAST_SHARE_OF_INCOME * before) {
        return;
    }
    int given = 0;
    for (bool any = true; any && game->rates.steady.income < before; game_refresh_rigs(game)) {
        any = false;
        for (int rig = 0; rig < game->content->rig_count; rig++) {
            const bool gets_one = game->state.rigs[rig] > 0 && game->state.rigs[rig] < RIG_COUNT_LIMIT;
            game->state.rigs[rig] += gets_one;
            given += gets_one;
            any |= gets_one;
        }
    }
    if (given > 0) {
        migration_tell(migration, "To keep your income where it was, this claim has %d more rig%s.", given,
                       format_plural(given));
    }
}

void migrate_board(const Migration *migration) {
    Game *game = migration->game;
    GameState *state = &game->state;
    state->features[FEATURE_GALLERIES] =
        state->tallies[TALLY_CLAIMS] >= 1 ||
        condition_holds(game, &game->content->features[FEATURE_GALLERIES].needs);
    grant_earlier_pieces(game);
    game_refresh(game);
    state->galleries.layout = foreman_layout(&game->rates.kit, layout_bare());
    game_refresh(game);
    make_up_income(migration);
    systems_catch_up(game);
    if (state->features[FEATURE_GALLERIES]) {
        /* The greatest change comes first. */
        const Conversions others = *migration->told;
        *migration->told = (Conversions){""};
        migration_tell(migration,
                       "The mine is a board now, whose haul takes the place of the bonuses for kinds of rig "
                       "and for the crew. "
                       "The foreman has laid yours out, for ×%s output, and you can do better.",
                       format_amount(game->rates.factors.haul, game_notation(migration->game)).text);
        text_append(migration->told->text, sizeof migration->told->text, "%s", others.text);
    }
    game->events = (EventLog){0};
}
