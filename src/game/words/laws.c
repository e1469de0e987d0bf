#include "game/words/laws.h"

#include "base/text.h"
#include "game/model/laws.h"

#include <math.h>

/* What the player can move within a claim, and so wants to watch. */
static const struct {
    MetricKind kind;
    const char *one, *many;
} WATCHED[] = {
    {METRIC_VEIN_BLOCKS, "vein block", "vein blocks"},
    {METRIC_LUCK, "luck", "luck"},
};

static void append_season(const Game *game, int world, char *text, size_t size) {
    const Law *law = &game->content->worlds[world].law;
    const SeasonNow now = law_season(game, world);
    if (now.season == NONE) {
        return;
    }
    text_append(text, size, "%s", law->seasons[now.season].entry.name);
    if (isfinite(now.seconds_left)) {
        /* In whole minutes, so that a dozing game has less to repaint. */
        text_append(text, size, " for %s more", format_duration_short(ceil(now.seconds_left / 60) * 60).text);
    }
}

void law_describe_standing(const Game *game, int world, char *text, size_t size) {
    const Notation notation = game->state.settings.notation;
    text_copy(text, size, "");
    append_season(game, world, text, size);
    for (int i = 0; i < COUNT_OF(WATCHED); i++) {
        const double factor = law_factor(game, world, WATCHED[i].kind);
        const double count = metric_value(game, (Metric){WATCHED[i].kind, 0});
        if (law_counts(&game->content->worlds[world].law, WATCHED[i].kind)) {
            text_append(text, size, "%s×%s from %s %s", text[0] != '\0' ? ", " : "",
                        format_amount(factor, notation).text, format_amount(count, notation).text,
                        count == 1 ? WATCHED[i].one : WATCHED[i].many);
        }
    }
}
