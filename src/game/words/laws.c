#include "game/words/laws.h"

#include "game/model/laws.h"
#include "game/systems/galleries.h"

#include <math.h>

Text law_describe_standing(const Game *game, int world) {
    const BoardLaws *laws = &game->rates.kit.laws;
    const Law *law = &game->content->worlds[world].law;
    Text text = {""};
    if (law->board == LAW_LINES) {
        CartRun run;
        board_run(&game->rates.kit, &game->state.galleries.layout, &run);
        text_add(&text, "%d of %d pay%s", set_size(run.lines_paying), laws->lines_dealt,
                 set_size(run.lines_paying) == 1 ? "s" : "");
    } else if (law->board == LAW_GULLET && galleries_are_hungry(game)) {
        text_add(&text, "hungry");
    }
    const SeasonNow now = law_season(game, world);
    if (now.season != NONE) {
        text_add_item(&text, ", ", "%s", law->seasons[now.season].entry.name);
    }
    if (now.season != NONE && isfinite(now.seconds_left)) {
        /* In whole minutes, so that a dozing game has less to repaint. */
        text_add(&text, " for %s more", format_duration_short(ceil(now.seconds_left / 60) * 60).text);
    }
    if (text.text[0] == '\0' && law->board != LAW_NONE && law->board == laws->home && !laws->turned) {
        const int ahead = TURN_DEPTH - game->state.galleries.depth;
        text_add(&text, "changes %d %s down", ahead, ahead == 1 ? "stratum" : "strata");
    }
    return text;
}
