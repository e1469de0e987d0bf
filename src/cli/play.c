#include "cli/cli.h"

#include "cli/interactive.h"
#include "ui/pages.h"

#include <stdio.h>

static const Option OPTIONS[] = {
    {.name = "--seed", .kind = OPTION_SEED, .value_name = "N", .help = "seed the luck of a new game"},
    DISPLAY_OPTIONS,
    {.name = "--assets",
     .kind = OPTION_TEXT,
     .value_name = "DIR",
     .help = "play with your own content from DIR"},
};

static bool play(const Args *args, Game *game, Error *error) {
    Store *store = store_open(args_text(args, "--save"), args_text(args, "--assets"), error);
    if (store == NULL) {
        return false;
    }
    const bool loaded = interactive_play(args, game, &SITEMAP, store, error);
    const StoreEnd end = store_close(store, loaded ? game : NULL, error);
    if (end == STORE_DISPLACED) {
        puts("Another program replaced the save while you played, and that file was left in place.\n"
             "Your game is kept as a backup: 'paydirt restore 1' goes on with it.");
    }
    return end != STORE_FAILED && loaded;
}

static ExitStatus run(const Args *args, Error *error) {
    return interactive_run(args, play, error);
}

const CliCommand CLI_PLAY = {
    .name = "",
    .summary = "An idle mining game for the terminal. With no command, it plays.",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
