#include "base/alloc.h"
#include "cli/cli.h"
#include "cli/interactive.h"
#include "io/clock.h"
#include "io/content.h"
#include "io/store.h"
#include "ui/loop.h"
#include "ui/pages.h"

#include <stdio.h>
#include <stdlib.h>

static const Option OPTIONS[] = {
    {.name = "--seed", .kind = OPTION_SEED, .value_name = "N", .help = "seed the luck of a new game"},
    DISPLAY_OPTIONS,
    {.name = "--assets",
     .kind = OPTION_TEXT,
     .value_name = "DIR",
     .help = "play with your own content from DIR"},
};

static bool play(const Args *args, const Content *content, Game *game, Error *error) {
    Store *store = store_open(args_text(args, "--save"), args_text(args, "--assets"), error);
    if (store == NULL) {
        return false;
    }
    /* The display comes first: a load may recover a backup, and the player must get to read about that. */
    const bool shown = interactive_open(error);
    const bool loaded =
        shown && store_load(store, game, content, args_seed(args, "--seed", clock_seed()), error);
    if (loaded) {
        loop_play(game, &SITEMAP, store, interactive_options(args));
    }
    if (shown) {
        interactive_close();
    }
    const StoreEnd end = store_close(store, loaded ? game : NULL, error);
    if (end == STORE_DISPLACED) {
        puts("Another program replaced the save while you played, and that file was left in place.\n"
             "Your game is kept as a backup: 'paydirt restore 1' goes on with it.");
    }
    return end != STORE_FAILED && loaded;
}

static ExitStatus run(const Args *args, Error *error) {
    Content *content = content_load(args_text(args, "--assets"), error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    bool played = false;
    if (interactive_has_terminal(error)) {
        Game *game = alloc_zeroed(1, sizeof *game);
        played = play(args, content, game, error);
        free(game);
    }
    content_free(content);
    return played ? STATUS_DONE : STATUS_FAILED;
}

const CliCommand CLI_PLAY = {
    .name = "",
    .summary = "An idle mining game for the terminal. With no command, it plays.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
};
