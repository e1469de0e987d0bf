/* The back room of format 2, whose reels had no order and whose respins belonged to a pull. */
#include "io/migrate/migration.h"
/* The last night stays on record, since a law counts its rounds. */
void migrate_night(const Migration *migration) {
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
