/* What the commands that take over the terminal share: the game itself, and the games played on their own. */
#ifndef PAYDIRT_CLI_INTERACTIVE_H
#define PAYDIRT_CLI_INTERACTIVE_H

#include "cli/args.h"
#include "io/store.h"
#include "ui/ui.h"

/* Rows for a command's table of options. */
/* clang-format off */
#define DISPLAY_OPTIONS                                                                                \
    {.name = "--ascii", .kind = OPTION_FLAG,                                                           \
     .help = "draw with ASCII only; needed where the terminal draws ambiguous-width characters wide"}, \
    {.name = "--no-color", .kind = OPTION_FLAG, .help = "draw without colours, as NO_COLOR does"},     \
    {.name = "--no-mouse", .kind = OPTION_FLAG, .help = "leave the mouse to the terminal"}
#define SOLO_OPTIONS(level_help, lowest_level, highest_level)                                          \
    {.name = "--seed", .kind = OPTION_SEED, .value_name = "N", .help = "play the one with this seed"}, \
    {.name = "--daily", .kind = OPTION_FLAG, .help = "play today's, which is the same for everyone"},  \
    {"--level", OPTION_WHOLE, "N", level_help, lowest_level, highest_level},                           \
    DISPLAY_OPTIONS
/* clang-format on */

typedef enum { SOLO_FRESH, SOLO_SEEDED, SOLO_DAILY } SoloKind;

/* Which game SOLO_OPTIONS ask for. */
typedef struct {
    SoloKind kind;
    uint64_t seed; /* for a daily game, its date as a number: 20261231 */
    int level;
    int weekday;   /* of a daily game, from 0 for Monday */
    char date[16]; /* of a daily game, in UTC: "2026-12-31" */
} SoloChoice;

SoloChoice interactive_choice(const Args *args, int default_level);

/* Loads the content and checks for a terminal, and then calls `play` with a game that has just started. */
ExitStatus interactive_run(const Args *args, bool (*play)(const Args *, Game *, Error *), Error *error);
/* Takes over the terminal, loads the game from the store if there is one, and plays until the player quits.
 * The terminal is the shell's again on return. */
bool interactive_play(const Args *args, Game *game, const Sitemap *sitemap, Store *store, Error *error);

#endif
