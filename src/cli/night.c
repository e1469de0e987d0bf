#include "cli/cli.h"

#include "base/alloc.h"
#include "cli/interactive.h"
#include "game/engine/start.h"
#include "io/content.h"
#include "ui/pages.h"
#include "ui/parlour/solo.h"

#include <stdio.h>
#include <stdlib.h>

static const Option OPTIONS[] = {SOLO_OPTIONS("the stakes, from 1 (the default) to 9", 1, NIGHT_LEVELS)};

static ExitStatus run(const Args *args, Error *error) {
    SoloChoice choice;
    if (!interactive_read_choice(args, 1, &choice, error)) {
        return STATUS_USAGE;
    }
    Content *content = content_load(NULL, error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    Game *game = alloc_zeroed(1, sizeof *game);
    SoloNights nights = {.seed = choice.seed, .date = choice.kind == SOLO_DAILY ? choice.date : NULL};
    /* A fresh night is on the first cabinet, which has no rule of its own to learn. */
    nights.seed -= choice.kind == SOLO_FRESH ? nights.seed % (uint64_t)content->night.cabinet_count : 0;
    game_start(game, content, choice.seed);
    solo_night_begin(game, &nights, choice.weekday, choice.level - 1);
    const bool played = interactive_play_solo(args, game, &BACK_ROOM_PAGE, &nights, error);
    solo_night_note(game, &nights);
    for (int i = 0; played && i < nights.result_count; i++) {
        puts(nights.results[i]);
    }
    free(game);
    content_free(content);
    return played ? STATUS_DONE : STATUS_FAILED;
}

const CliCommand CLI_NIGHT = {
    .name = "night",
    .summary = "Play a night in the back room, with no mine.",
    .details = "It never reads or writes the save, so it runs beside a game. On the way out it\n"
               "prints the result, to paste to a friend.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
};
