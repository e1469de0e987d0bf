#include "cli/cli.h"

#include "base/text.h"
#include "cli/output.h"
#include "game/model/depth.h"
#include "game/words/goal.h"
#include "io/clock.h"
#include "io/status_cache.h"

#include <math.h>
#include <string.h>

typedef enum { BLANK_MONEY, BLANK_INCOME, BLANK_DEPTH, BLANK_STRATUM, BLANK_GLINTS, BLANK_NEXT } Blank;

static const char *const BLANK_NAMES[] = {"money", "income", "depth", "stratum", "glints", "next"};

static const Option OPTIONS[] = {
    {"--format", OPTION_TEXT, "TEXT",
     "print TEXT, with {money}, {income}, {depth}, {stratum}, {glints} and {next} filled in", 0, 0},
    {"--json", OPTION_FLAG, NULL, "print JSON", 0, 0},
};

static Text fill_blank(const Game *game, Blank blank) {
    const GameState *state = &game->state;
    const Notation notation = state->settings.notation;
    const double metres = depth_metres(game, state->depth);
    switch (blank) {
    case BLANK_MONEY:
        return text_printf("%s", format_money_owned(state->money, notation).text);
    case BLANK_INCOME:
        return text_printf("%s/s", format_money(game->rates.steady.income, notation).text);
    case BLANK_DEPTH:
        return metres < 1000 ? text_printf("%s m", format_amount(metres, notation).text)
                             : text_printf("%s km", format_amount(metres / 1000, notation).text);
    case BLANK_STRATUM:
        return text_printf("%s", depth_name(game, state->depth).text);
    case BLANK_GLINTS:
        return text_printf("%d", state->glints);
    case BLANK_NEXT:
        break;
    }
    const Goal goal = goal_next(game);
    return goal.progress < 1 && isfinite(goal.seconds)
               ? text_printf("%s (%s)", goal.text, format_duration_short(goal.seconds).text)
               : text_printf("%s", goal.text);
}

/* The length of the word in a `{word}` that starts here, or 0. Other braces are text, so TEXT can be JSON. */
static int word_in_braces(const char *text) {
    const size_t length =
        text[0] == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_") : 0;
    return length > 0 && text[1 + length] == '}' ? (int)length : 0;
}

/* Without a game it only checks the format. */
static bool print_format(const char *format, const Game *game, Error *error) {
    for (; *format != '\0'; format++) {
        Text piece = {{*format}};
        const int quoted = *format == '{' ? word_in_braces(format + 1) : 0;
        const int length = word_in_braces(format);
        if (quoted > 0 && format[quoted + 3] == '}') {
            piece = text_printf("%.*s", quoted + 2, format + 1);
            format += quoted + 3;
        } else if (length > 0) {
            piece = text_printf("%.*s", length, format + 1);
            const int blank = text_index(BLANK_NAMES, COUNT_OF(BLANK_NAMES), piece.text);
            if (blank < 0) {
                return error_set(error, "--format has no {%s}; for those very characters, write {{%s}}",
                                 piece.text, piece.text);
            }
            piece = game != NULL ? fill_blank(game, (Blank)blank) : piece;
            text_sanitize(piece.text);
            format += length + 1;
        }
        fputs(game != NULL ? piece.text : "", stdout);
    }
    fputs(game != NULL ? "\n" : "", stdout);
    return true;
}

static const char *default_format(const Game *game) {
    return game->state.glints == 0   ? "{money} +{income} | {stratum} | next: {next}"
           : game->state.glints == 1 ? "{money} +{income} | {stratum} | 1 glint | next: {next}"
                                     : "{money} +{income} | {stratum} | {glints} glints | next: {next}";
}

static void print_json(const Game *game, double away_seconds) {
    const GameState *state = &game->state;
    json_t *stocks = json_object();
    json_t *mined = json_object();
    for (int i = 0; i < game->content->ore_count; i++) {
        if (state->ores[i].mined > 0 || state->ores[i].stock > 0 || game->rates.steady.chances[i] > 0) {
            const char *id = game->content->ores[i].entry.id;
            json_object_set_new(stocks, id, json_of_number(state->ores[i].stock));
            json_object_set_new(mined, id, json_of_number(state->ores[i].mined));
        }
    }
    json_t *status = json_object();
    json_object_set_new(status, "money", json_of_number(state->money));
    json_object_set_new(status, "income_per_s", json_of_number(game->rates.steady.income));
    json_object_set_new(status, "haul", json_of_number(game->rates.haul));
    json_object_set_new(status, "ores", stocks);
    json_object_set_new(status, "mined", mined);
    json_object_set_new(status, "depth", json_integer(state->depth));
    json_object_set_new(status, "world", json_string(world_here(game)->entry.id));
    json_object_set_new(status, "glints", json_integer(state->glints));
    json_object_set_new(status, "clicks", json_of_number(state->tallies[TALLY_CLICKS]));
    json_object_set_new(status, "ticks", json_of_number(state->tallies[TALLY_TICKS]));
    json_object_set_new(status, "spins", json_of_number(state->tallies[TALLY_SPINS]));
    json_object_set_new(status, "away_s", json_of_number(round(away_seconds * 1000) / 1000));
    output_json(status);
}

static ExitStatus run(const Args *args, Error *error) {
    const char *format = args_text(args, "--format");
    if (format != NULL && args_has(args, "--json")) {
        error_set(error, "--format and --json cannot go together");
        return STATUS_USAGE;
    }
    if (format != NULL && !print_format(format, NULL, error)) {
        return STATUS_USAGE;
    }
    Path path;
    if (!save_find(args_text(args, "--save"), &path, error)) {
        return STATUS_FAILED;
    }
    Game *game = NULL;
    double seconds_away = 0;
    const bool loaded = status_read(path.text, clock_wall(), &game, &seconds_away, error);
    if (loaded && args_has(args, "--json")) {
        print_json(game, seconds_away);
    } else if (loaded) {
        print_format(format != NULL ? format : default_format(game), game, error);
    }
    save_inspected_free(game);
    return loaded ? STATUS_DONE : STATUS_FAILED;
}

const CliCommand CLI_STATUS = {
    .name = "status",
    .summary = "Show the game in one line, for a prompt or a tmux bar.",
    .details = "It shows the save as it would stand if you came back now. It never writes or\n"
               "locks the save, so it works beside a running game.",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
