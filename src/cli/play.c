#include "base/alloc.h"
#include "cli/cli.h"
#include "io/clock.h"
#include "io/content.h"
#include "io/store.h"
#include "ui/loop.h"
#include "ui/term/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const Option OPTIONS[] = {
    {.name = "--seed", .kind = OPTION_SEED, .value_name = "N", .help = "seed the luck of a new game"},
    {.name = "--ascii",
     .kind = OPTION_FLAG,
     .help = "draw with ASCII only; needed where the terminal draws ambiguous-width characters wide"},
    {.name = "--no-color", .kind = OPTION_FLAG, .help = "draw without colours, as NO_COLOR does"},
    {.name = "--no-mouse", .kind = OPTION_FLAG, .help = "leave the mouse to the terminal"},
    {.name = "--assets",
     .kind = OPTION_TEXT,
     .value_name = "DIR",
     .help = "play with your own content from DIR"},
};

static UiOptions read_options(const Args *args) {
    const char *no_color = getenv("NO_COLOR");
    return (UiOptions){.ascii = args_has(args, "--ascii"),
                       .no_color = args_has(args, "--no-color") || (no_color != NULL && no_color[0] != '\0'),
                       .no_mouse = args_has(args, "--no-mouse")};
}

static bool play(const Args *args, const Content *content, Game *game, Error *error) {
    Store *store = store_open(args_text(args, "--save"), args_text(args, "--assets"), error);
    if (store == NULL) {
        return false;
    }
    /* The display comes first: a load may recover a backup, and the player must get to read about that. */
    const bool shown = display_open(error);
    alloc_on_failure(shown ? display_close : NULL);
    const bool loaded = shown && store_load(store, game, content, args_seed(args, "--seed", clock_seed()),
                                            error) != LOAD_FAILED;
    if (loaded) {
        loop_play(game, store, read_options(args));
    }
    alloc_on_failure(NULL);
    if (shown) {
        display_close();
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
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        Game *game = alloc_zeroed(1, sizeof *game);
        played = play(args, content, game, error);
        free(game);
    } else {
        error_set(error, "the game needs a terminal; 'paydirt status' works without one");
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
