#include "game/words/laws.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "game/model/laws.h"
#include "game/systems/galleries.h"

#include <math.h>

static void append_season(const Game *game, int world, char *text, size_t size) {
    const Law *law = &game->content->worlds[world].law;
    const SeasonNow now = law_season(game, world);
    if (now.season == NONE) {
        return;
    }
    text_append(text, size, "%s%s", text[0] != '\0' ? ", " : "", law->seasons[now.season].entry.name);
    if (isfinite(now.seconds_left)) {
        /* In whole minutes, so that a dozing game has less to repaint. */
        text_append(text, size, " for %s more", format_duration_short(ceil(now.seconds_left / 60) * 60).text);
    }
}

void law_describe_standing(const Game *game, int world, char *text, size_t size) {
    const BoardLaws *laws = &game->rates.kit.laws;
    const BoardLaw law = game->content->worlds[world].law.board;
    text_copy(text, size, "");
    if (law == LAW_LINES) {
        CartRun run;
        board_run(&game->rates.kit, &game->state.galleries.layout, &run);
        text_format(text, size, "%d of %d pay%s", set_size(run.lines_paying), laws->lines_dealt,
                    set_size(run.lines_paying) == 1 ? "s" : "");
    } else if (law == LAW_GULLET && galleries_are_hungry(game)) {
        text_copy(text, size, "hungry");
    }
    append_season(game, world, text, size);
    if (text[0] == '\0' && law != LAW_NONE && law == laws->home && !laws->turned) {
        const int ahead = TURN_DEPTH - game->state.galleries.depth;
        text_format(text, size, "changes %d %s down", ahead, ahead == 1 ? "stratum" : "strata");
    }
}
