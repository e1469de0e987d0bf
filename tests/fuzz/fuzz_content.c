/* The first line names a content file, and the rest is a player's own version of it. It is refused, or it
 * makes a game that can be played and saved. */
#include "fuzz/fuzz.h"
#include "game/engine/away.h"
#include "game/engine/commands.h"
#include "game/engine/seconds.h"
#include "game/engine/start.h"
#include "game/words/describe.h"
#include "game/words/goal.h"
#include "io/content.h"
#include "io/save.h"
#include "support/games.h"

static void play_a_little(Game *game) {
    for (int i = 0; i < game->content->upgrade_count; i++) {
        describe_effects(game, game->content->upgrades[i].effects);
        describe_condition(game, &game->content->upgrades[i].needs);
    }
    game->state.money = 1e9;
    for (int round = 0; round < 3; round++) {
        for (CommandKind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
            game_tick(game);
            command_do(game, (Command){.kind = kind, .subject = round, .count = 1});
        }
        (void)goal_next(game);
        away_advance(game, 600);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game game;
    const char *start = (const char *)data;
    const char *line_end = size > 0 ? memchr(start, '\n', size) : NULL;
    if (line_end == NULL) {
        return 0;
    }
    char name[64];
    text_format(name, sizeof name, "%.*s", (int)(line_end - start), start);
    Error error = {""};
    Content *content = games_content_with(name, line_end + 1, size - (size_t)(line_end + 1 - start), &error);
    if (content == NULL) {
        fuzz_check_error(&error);
        return 0;
    }
    Bytes text;
    game_start(&game, content, 1);
    play_a_little(&game);
    game.state.travels.at_centre = true;
    command_try(&game, COMMAND_LEAVE_WORLD, 1 + (int)(size % (size_t)(content->world_count - 1)), 0);
    play_a_little(&game);
    fuzz_require(save_encode(&game, NULL, &text, &error) &&
                     save_decode(text.data, text.size, content, &game, NULL, &error) == SAVE_GOOD,
                 error.message);
    bytes_free(&text);
    content_free(content);
    return 0;
}
