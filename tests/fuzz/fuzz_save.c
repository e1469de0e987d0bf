/* A save is refused, or it is a game that can be played and saved again. */
#include "fuzz/fuzz.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/engine/seconds.h"
#include "game/words/goal.h"
#include "io/content.h"
#include "io/save.h"

static void play_a_little(Game *game) {
    for (CommandKind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        game_tick(game);
        (void)goal_next(game);
        command_do(game, (Command){.kind = kind, .count = 1});
    }
    away_advance(game, 100);
}

static void require_round_trip(Game *game) {
    Bytes text;
    Error error = {""};
    const bool whole = save_encode(game, NULL, &text, &error) &&
                       save_decode(text.data, text.size, game->content, game, NULL, &error) == SAVE_GOOD;
    fuzz_require(whole, error.message);
    bytes_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Content *content;
    static Game game;
    Error error = {""};
    content = content != NULL ? content : content_load(NULL, &error);
    if (save_decode((const char *)data, size, content, &game, NULL, &error) == SAVE_GOOD) {
        play_a_little(&game);
        require_round_trip(&game);
    } else {
        fuzz_check_error(&error);
    }
    return 0;
}
