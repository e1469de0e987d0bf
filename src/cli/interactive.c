#include "cli/interactive.h"

#include "base/alloc.h"
#include "io/clock.h"
#include "ui/loop.h"
#include "ui/pages.h"
#include "ui/term/display.h"
#include "ui/term/tty.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A prime that keeps a fresh seed short enough for a friend to type. */
enum { FRESH_SEEDS = 999983 };

UiOptions interactive_options(const Args *args) {
    const char *no_color = getenv("NO_COLOR");
    return (UiOptions){.ascii = args_has(args, "--ascii"),
                       .no_color = args_has(args, "--no-color") || (no_color != NULL && no_color[0] != '\0'),
                       .no_mouse = args_has(args, "--no-mouse")};
}

bool interactive_has_terminal(Error *error) {
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           error_set(error, "the game needs a terminal; 'paydirt status' works without one");
}

bool interactive_open(Error *error) {
    if (!display_open(error)) {
        return false;
    }
    alloc_on_failure(tty_rescue);
    return true;
}

void interactive_close(void) {
    alloc_on_failure(NULL);
    display_close();
}

bool interactive_read_choice(const Args *args, int default_level, SoloChoice *choice, Error *error) {
    *choice = (SoloChoice){.kind = args_has(args, "--seed") ? SOLO_SEEDED : SOLO_FRESH,
                           .seed = args_seed(args, "--seed", clock_seed() % FRESH_SEEDS),
                           .level = (int)args_number(args, "--level", default_level)};
    if (!args_has(args, "--daily")) {
        return true;
    }
    if (choice->kind == SOLO_SEEDED) {
        return error_set(error, "--daily has a seed of its own, so it cannot go with --seed");
    }
    const time_t now = (time_t)clock_wall();
    struct tm day = {0};
    gmtime_r(&now, &day);
    const int number = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    choice->kind = SOLO_DAILY;
    choice->seed = (uint64_t)number;
    choice->weekday = (day.tm_wday + 6) % 7;
    strftime(choice->date, sizeof choice->date, "%Y-%m-%d", &day);
    return true;
}

bool interactive_play_solo(const Args *args, Game *game, const View *view, void *context, Error *error) {
    if (!interactive_has_terminal(error) || !interactive_open(error)) {
        return false;
    }
    const Sitemap sitemap = solo_sitemap(view, context);
    loop_play(game, &sitemap, NULL, interactive_options(args));
    interactive_close();
    return true;
}
