/* The order of the steps, and those that need only a few lines. */
#include "io/migrate/migration.h"

#include "base/amount.h"
#include "game/engine/start.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/systems/foremen.h"
#include "io/migrate/retired.h"

#include <math.h>
#include <string.h>

static void migrate_format_1(const Migration *migration) {
    GameState *state = &migration->game->state;
    /* It kept a stake for each token. */
    state->parlour.token_count =
        node_array(node_key(node_key(migration->root, "parlour"), "token_stakes"), MAX_TOKENS);
    state->play.last_command_at = state->clock;
    /* Dark was the default, and says nothing about the terminal. */
    if (state->settings.theme == THEME_DARK) {
        state->settings.theme = THEME_AUTO;
    }
}

/* Each accepted contract pays for the share of its ore that was delivered. */
static void migrate_contracts(const Migration *migration) {
    enum { CONTRACT_SLOTS = 3 };
    const Node contracts = node_key(migration->root, "contracts");
    double money = 0;
    for (int slot = 0, count = node_array(contracts, CONTRACT_SLOTS); slot < count; slot++) {
        const Node contract = node_at(contracts, slot);
        const double amount = node_number(node_key(contract, "amount"), 0, AMOUNT_MAX);
        if (strcmp(node_string(node_key(contract, "phase")), "accepted") == 0 && amount > 0) {
            const double share = node_number(node_key(contract, "delivered"), 0, AMOUNT_MAX) / amount;
            amount_add(&money, fmin(share, 1) * node_number(node_key(contract, "money"), 0, AMOUNT_MAX));
        }
    }
    amount_add(&migration->game->state.money, money);
    if (money > 0) {
        migration_tell(migration, "Contracts are gone: the ore that you had delivered paid $%s.",
                       format_amount(money, game_notation(migration->game)).text);
    } else if (node_bool_or(node_key(node_key(migration->root, "features"), "contracts"), false)) {
        migration_tell(migration, "Contracts are gone. Nobody owed you anything.");
    }
}

/* The levels that were built in this world are refunded. Those that took scrap were priced to match those
 * that took crystals. */
static void migrate_works(const Migration *migration) {
    enum { MOST_LEVELS = 60, FIRST_PRICE = 500 };
    static const double GROWTH = 1.6;
    const Node works = node_key(node_key(migration->root, "travels"), "works");
    double crystals = 0;
    for (Node work = node_first(works); work.value != NULL; work = node_next(work)) {
        crystals += round(FIRST_PRICE * (pow(GROWTH, node_int(work, 0, MOST_LEVELS)) - 1) / (GROWTH - 1));
    }
    migration_pay_crystals(migration, "Works are gone: you have their price back, as", crystals);
}

/* Format 2's reels had no order, and its respins belonged to a pull. The last night stays on record, since a
 * law counts its rounds. */
static void migrate_night(const Migration *migration) {
    GameState *state = &migration->game->state;
    BackRoomState *room = &state->back_room;
    Night *night = &room->night;
    const Node reels =
        node_key(node_key(node_key(node_key(migration->root, "back_room"), "night"), "reels"), "symbols");
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        night->places[reel] = reel;
        night->strip[reel].symbol = (Symbol)node_choice(node_at(reels, reel), SYMBOL_NAMES, SYMBOL_COUNT);
    }
    for (int cabinet = 0; cabinet < MAX_CABINETS; cabinet++) {
        CabinetRecord *record = &room->records[cabinet];
        record->best_round = record->wins > 0 ? NIGHT_ROUNDS : cabinet == night->cabinet ? night->cleared : 0;
        /* No save says in which world a night was played, unless there has been only one. */
        if (state->tallies[TALLY_WORLDS_LEFT] == 0) {
            room->best_round = int_max(room->best_round, record->best_round);
        }
    }
    room->best_round = int_max(room->best_round, room->on_this_claim ? night->cleared : 0);
    if (night_is_on(night)) {
        night->phase = NIGHT_LOST;
        state->parlour.token_count = int_min(state->parlour.token_count + room->tokens, MAX_TOKENS);
        migration_tell(migration, "The back room has new rules, so the night under way has ended. You keep "
                                  "its pay, and have its tokens back.");
    }
}

/* An old game has spent its days under slower rules. With a wagon of settlers for each it would reach the
 * centre in an hour or two, so its stay counts as no longer than it takes the first wagon to come. */
static void migrate_settlers(const Migration *migration) {
    enum { LONGEST_STAY = 2 * 86400 * TICKS_PER_SECOND };
    Game *game = migration->game;
    if (game->state.clock - game->state.travels.arrived_at >= LONGEST_STAY) {
        game->state.travels.arrived_at = game->state.clock - LONGEST_STAY;
        migration_tell(migration,
                       "Settlers are new: your stay has earned one wagon, for ×%s output. More come daily.",
                       format_amount(settlers_factor(game), game_notation(migration->game)).text);
    }
}

bool migrate(const Migration *migration, Error *error) {
    Game *game = migration->game;
    migrate_contracts(migration);
    migrate_works(migration);
    migrate_curios(migration);
    migrate_hard_claims(migration);
    migrate_crew(migration);
    if (migration->format == 1) {
        migrate_format_1(migration);
    } else {
        migrate_night(migration);
    }
    retired_rows_refund(migration);
    if (!node_ok(migration->root) || !game_settle(game, error)) {
        return false;
    }
    if (migration->format == 1) {
        game->state.foreman_on[FOREMAN_CLAIM] &= foreman_is_hired(game, FOREMAN_CLAIM);
    }
    migrate_settlers(migration);
    migrate_board(migration);
    migrate_dig(migration);
    return node_ok(migration->root);
}
