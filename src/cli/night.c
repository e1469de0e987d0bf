#include "cli/cli.h"

#include "cli/interactive.h"
#include "ui/pages.h"
#include "ui/parlour/solo.h"

#include <stdio.h>

static const Option OPTIONS[] = {SOLO_OPTIONS("the stakes, from 1 (the default) to 9", 1, NIGHT_LEVELS)};

static bool play(const Args *args, Game *game, Error *error) {
    const SoloChoice choice = interactive_choice(args, 1);
    SoloNights nights = {.seed = choice.seed, .date = choice.kind == SOLO_DAILY ? choice.date : NULL};
    /* A fresh night is on the first cabinet, which has no rule of its own to learn. */
    nights.seed -= choice.kind == SOLO_FRESH ? nights.seed % (uint64_t)game->content->night.cabinet_count : 0;
    solo_night_begin(game, &nights, choice.weekday, choice.level - 1);
    const Sitemap sitemap = solo_sitemap(&BACK_ROOM_PAGE, &nights);
    const bool played = interactive_play(args, game, &sitemap, NULL, error);
    solo_night_note(game, &nights);
    for (int i = 0; played && i < nights.result_count; i++) {
        puts(nights.results[i]);
    }
    return played;
}

static ExitStatus run(const Args *args, Error *error) {
    return interactive_run(args, play, error);
}

const CliCommand CLI_NIGHT = {
    .name = "night",
    .summary = "Play a night in the back room, with no mine.",
    .details = "It never reads or writes the save, so it runs beside a game. On the way out it\n"
               "prints the result, to paste to a friend.",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
