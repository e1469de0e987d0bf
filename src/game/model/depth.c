#include "game/model/depth.h"

#include "base/amount.h"
#include "base/text.h"

#include <math.h>

static const double ENDLESS_METRES = 100000;

int depths_past_last(const Content *content, int depth) {
    return int_max(0, depth - content->stratum_count);
}

static int first_twisted(const Content *content) {
    int first = 0;
    while (first < content->stratum_count - 1 && content->strata[first].twist.count == 0) {
        first++;
    }
    return first;
}

const StratumInfo *depth_ore_stratum(const Content *content, int depth) {
    return &content->strata[int_clamp(depth, 1, content->stratum_count) - 1];
}

/* The ending still lies in the last stratum, and the laps start below it. */
static int steps_into_laps(const Content *content, int depth) {
    return depth - content->stratum_count - 2;
}

const StratumInfo *depth_stratum(const Content *content, int depth) {
    const int steps = steps_into_laps(content, depth);
    if (steps < 0) {
        return depth_ore_stratum(content, depth);
    }
    const int first = first_twisted(content);
    return &content->strata[first + steps % (content->stratum_count - first)];
}

DepthName depth_name(const Content *content, int depth) {
    const int steps = steps_into_laps(content, depth);
    const Entry *entry = steps == -1 ? &content->ending : &depth_stratum(content, depth)->entry;
    DepthName name;
    text_copy(name.text, sizeof name.text, entry->name);
    if (steps >= 0) {
        text_append(name.text, sizeof name.text, ", lap %d",
                    2 + steps / (content->stratum_count - first_twisted(content)));
    }
    return name;
}

double depth_metres(const Content *content, int depth) {
    const int past = depths_past_last(content, depth);
    return past == 0 ? depth_ore_stratum(content, depth)->metres
                     : content->tuning.ending_metres + (past - 1) * ENDLESS_METRES;
}

double depth_yield(const Content *content, int depth) {
    return amount_clamp(pow(content->tuning.endless_yield, depths_past_last(content, depth)));
}
