#include "support/saves.h"

#include "base/alloc.h"
#include "game/engine/away.h"
#include "game/engine/start.h"
#include "game/engine/systems.h"
#include "game/systems/progress.h"
#include "io/content.h"
#include "io/save.h"

#include <signal.h>

/* The content is freed apart, since a test may give the game another. */
static void free_content(void *content) {
    content_free(content);
}

static void free_at_end(Game *game) {
    if (game->content != NULL) {
        sandbox_at_end(free_content, (Content *)game->content);
    }
    sandbox_at_end(free, game);
}

Game *saves_young_game(void) {
    Game *game = alloc_zeroed(1, sizeof *game);
    Error error;
    game_start(game, content_load(NULL, &error), 1);
    free_at_end(game);
    GameState *state = &game->state;
    state->money = 1000;
    state->rigs[0] = 20;
    state->features[FEATURE_SELLING] = state->features[FEATURE_RIGS] = true;
    state->features[FEATURE_UPGRADES] = state->features[FEATURE_PARLOUR] = true;
    assert_true(game_settle(game, &error));
    systems_unfold(game);
    progress_award_achievements(game);
    return game;
}

void saves_write(const char *path, Game *game) {
    Bytes text;
    Error error;
    away_stamp(game, sandbox_clock());
    assert_true(save_encode(game, NULL, &text, &error));
    sandbox_write(path, sandbox_keep(text.data));
}

void saves_replace(Game *game) {
    sandbox_remove(SAVE ".backups");
    saves_write(SAVE, game);
}

Game *saves_load(const char *path) {
    Game *game = NULL;
    Error error;
    const SaveHealth health = save_inspect(path, &game, &error);
    free_at_end(game);
    if (health != SAVE_GOOD) {
        fail_msg("%s", error.message);
    }
    return game;
}

double saves_seconds(const char *path) {
    return json_figure(sandbox_read(path), "clock") / TICKS_PER_SECOND;
}

void saves_edit(const char *path, const char *place, const char *json) {
    json_t *root = json_loads(sandbox_read(path), JSON_DECODE_INT_AS_REAL, NULL);
    json_t *object = root;
    for (const char *dot; (dot = strchr(place, '.')) != NULL; place = dot + 1) {
        object = json_object_get(object, sandbox_format("%.*s", (int)(dot - place), place));
    }
    const int result = json == NULL
                           ? json_object_del(object, place)
                           : json_object_set_new(object, place, json_loads(json, JSON_DECODE_ANY, NULL));
    assert_int_equal(result, 0);
    sandbox_write(path, sandbox_keep(json_dumps(root, JSON_INDENT(1))));
    json_decref(root);
}

Terminal *saves_play(void) {
    Terminal *game = terminal_start(80, 24, (Launch){.words = WORDS("--seed", "1")});
    terminal_settle(game);
    return game;
}

void saves_swing(Terminal *game, int times) {
    /* Each escape byte tells that the one before it was the Esc key. The last begins a report that means
     * nothing. */
    terminal_send(game, "\033\033\033\033[?1c");
    terminal_settle(game);
    terminal_repeat(game, " ", times);
    terminal_settle(game);
}

void saves_quit(Terminal *game) {
    assert_int_equal(terminal_kill(game, SIGTERM), 0);
    terminal_hang_up(game);
}

void saves_visit(int swings) {
    Terminal *game = saves_play();
    saves_swing(game, swings);
    saves_quit(game);
}
