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
        text_append(text, size, ", %s in %s", law->seasons[(now.season + 1) % law->season_count].entry.name,
                    format_duration_short(ceil(now.seconds_left / 60) * 60).text);
    }
}

/* What the effects that count this multiply the rigs' work by; 0 where none counts it. */
static double factor_from(const Game *game, EffectList effects, MetricKind kind) {
    const BitSet every_rig = set_of_first(game->content->rig_count);
    double factor = 1;
    bool counted = false;
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.rows[i];
        const bool moves_all = effect->target == TARGET_OUTPUT ||
                               (effect->target == TARGET_RIG_OUTPUT && effect->subjects == every_rig);
        if (effect->scale.kind == kind && effect->operation == OPERATION_MULTIPLY && moves_all &&
            condition_holds(game, &effect->condition)) {
            factor *= effect_amount(effect, metric_value(game, effect->scale));
            counted = true;
        }
    }
    return counted ? factor : 0;
}

void law_describe_standing(const Game *game, int world, char *text, size_t size) {
    const Notation notation = game->state.settings.notation;
    text_copy(text, size, "");
    append_season(game, world, text, size);
    for (int i = 0; i < COUNT_OF(WATCHED); i++) {
        const double factor = factor_from(game, game->content->worlds[world].law.effects, WATCHED[i].kind);
        const double count = metric_value(game, (Metric){WATCHED[i].kind, 0});
        if (factor > 0) {
            text_append(text, size, "%s×%s from %s %s", text[0] != '\0' ? ", " : "",
                        format_amount(factor, notation).text, format_amount(count, notation).text,
                        count == 1 ? WATCHED[i].one : WATCHED[i].many);
        }
    }
}
