#include "cli/interactive.h"

#include "base/alloc.h"
#include "game/engine/start.h"
#include "io/clock.h"
#include "io/content.h"
#include "ui/loop.h"
#include "ui/term/display.h"
#include "ui/term/tty.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A prime that keeps a fresh seed short enough for a friend to type. */
enum { FRESH_SEEDS = 999983 };

SoloChoice interactive_choice(const Args *args, int default_level) {
    SoloChoice choice = {.kind = args_has(args, "--seed") ? SOLO_SEEDED : SOLO_FRESH,
                         .seed = args_seed(args, "--seed", clock_seed() % FRESH_SEEDS),
                         .level = (int)args_number(args, "--level", default_level)};
    if (args_has(args, "--daily")) {
        struct tm day = {0};
        gmtime_r(&(time_t){(time_t)clock_wall()}, &day);
        const int number = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
        choice.kind = SOLO_DAILY;
        choice.seed = (uint64_t)number;
        choice.weekday = (day.tm_wday + 6) % 7;
        strftime(choice.date, sizeof choice.date, "%Y-%m-%d", &day);
    }
    return choice;
}

ExitStatus interactive_run(const Args *args, bool (*play)(const Args *, Game *, Error *), Error *error) {
    if (args_has(args, "--daily") && args_has(args, "--seed")) {
        error_set(error, "--daily has a seed of its own, so it cannot go with --seed");
        return STATUS_USAGE;
    }
    Content *content = content_load(args_text(args, "--assets"), error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, content, args_seed(args, "--seed", clock_seed()));
    const bool played =
        isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)
            ? play(args, game, error)
            : error_set(error, "the game needs a terminal; 'paydirt status' works without one");
    free(game);
    content_free(content);
    return played ? STATUS_DONE : STATUS_FAILED;
}

/* The display comes first: a load may recover a backup, and the player must get to read about that. */
bool interactive_play(const Args *args, Game *game, const Sitemap *sitemap, Store *store, Error *error) {
    if (!display_open(error)) {
        return false;
    }
    alloc_on_failure(tty_rescue);
    const char *no_color = getenv("NO_COLOR");
    const UiOptions options = {.ascii = args_has(args, "--ascii"),
                               .no_color =
                                   args_has(args, "--no-color") || (no_color != NULL && no_color[0] != '\0'),
                               .no_mouse = args_has(args, "--no-mouse")};
    const bool loaded = store == NULL || store_load(store, game, error);
    if (loaded) {
        loop_play(game, sitemap, store, options);
    }
    alloc_on_failure(NULL);
    display_close();
    return loaded;
}
