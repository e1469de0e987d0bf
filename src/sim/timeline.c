#include "sim/timeline.h"

#include "game/model/depth.h"

#include <math.h>
#include <string.h>

static const double NOTICEABLE_GAIN = 1.01;

static double now(const Game *game) {
    return game_seconds_since(game, 0);
}

double timeline_seconds(const Timeline *timeline, const char *key) {
    for (int i = 0; i < timeline->milestone_count; i++) {
        if (strcmp(timeline->milestones[i].key, key) == 0) {
            return timeline->milestones[i].seconds;
        }
    }
    return INFINITY;
}

double timeline_longest_wait(const Timeline *timeline) {
    const double *waits = timeline->longest_waits;
    return fmax(waits[STAGE_OPENING], fmax(waits[STAGE_FIRST_CLAIM], waits[STAGE_LATER]));
}

static void note(Timeline *timeline, double seconds, const char *key, const char *words) {
    if (timeline->milestone_count < MAX_MILESTONES && isinf(timeline_seconds(timeline, key))) {
        int place = timeline->milestone_count++;
        for (; place > 0 && timeline->milestones[place - 1].seconds > seconds; place--) {
            timeline->milestones[place] = timeline->milestones[place - 1];
        }
        Milestone *milestone = &timeline->milestones[place];
        text_copy(milestone->key, sizeof milestone->key, key);
        text_copy(milestone->words, sizeof milestone->words, words);
        milestone->seconds = seconds;
    }
}

/* The Earth's strata go by their depth, and the others by their id. Worlds go by the order of arrival. */
static void note_places(Timeline *timeline, const Game *game) {
    const GameState *state = &game->state;
    const WorldInfo *world = world_here(game);
    if (state->travels.world != EARTH) {
        const Text key = text_printf("world_%.0f", state->tallies[TALLY_WORLDS_LEFT] + 1);
        note(timeline, (double)state->travels.arrived_at / TICKS_PER_SECOND, key.text, world->entry.name);
    }
    for (int depth = 2; depth <= state->tallies[TALLY_BEST_DEPTH] && depth <= world->stratum_count; depth++) {
        const Text key = text_printf("stratum_%d", depth);
        note(timeline, now(game),
             state->travels.world == EARTH ? key.text : depth_stratum(game, depth)->entry.id,
             depth_name(game, depth).text);
    }
    if (state->travels.world != EARTH && state->travels.at_centre) {
        const Text key = text_printf("%s_centre", world->entry.id);
        note(timeline, now(game), key.text, world->centre.name);
    }
    if (state->travels.finished_at != 0) {
        note(timeline, (double)state->travels.finished_at / TICKS_PER_SECOND, "last_ending",
             "The last ending");
    }
}

static void note_milestones(Timeline *timeline, const Game *game) {
    const Content *content = game->content;
    const GameState *state = &game->state;
    for (int rig = 0; rig < content->rig_count; rig++) {
        if (state->rigs[rig] > 0) {
            const Text key = text_printf("rig_%s", content->rigs[rig].entry.id);
            note(timeline, now(game), rig == 0 ? "first_rig" : key.text, content->rigs[rig].entry.name);
        }
    }
    if (game_allows(game, TARGET_CART)) {
        note(timeline, now(game), "cart", "The cart");
    }
    for (Feature feature = FEATURE_GALLERIES; feature < FEATURE_COUNT; feature++) {
        if (state->features[feature] && feature != FEATURE_SHAFT) {
            note(timeline, now(game), feature == FEATURE_PARLOUR ? "slots" : FEATURE_IDS[feature],
                 content->features[feature].entry.name);
        }
    }
    note_places(timeline, game);
    if (state->tallies[TALLY_CLAIMS] >= 1) {
        note(timeline, now(game), "first_prestige", "The first claim is sold");
    }
    if (state->ended_at != 0) {
        note(timeline, (double)state->ended_at / TICKS_PER_SECOND, "ending", "The ending");
    }
}

static double count_of(const Game *game, MetricKind kind) {
    return metric_value(game, (Metric){kind, set_of_first(game->content->rig_count)});
}

/* Perks count the first time only, and are remembered once their world is left. */
static int count_novelties(Timeline *timeline, const Game *game) {
    const GameState *state = &game->state;
    int count = state->rigs_seen + (int)(state->tallies[TALLY_RECRUITS] + count_of(game, METRIC_RIGHTS) +
                                         count_of(game, METRIC_HARD_CLAIMS) + state->tallies[TALLY_CURIOS]);
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        count += timeline->perks_met[perk] |= state->perks[perk];
    }
    for (int letter = 0; letter < game->content->letter_count; letter++) {
        count += state->travels.letters_read[letter];
    }
    for (int world = 0; world < game->content->world_count; world++) {
        count += state->travels.records[world].best_depth;
    }
    for (int charter = 0; charter < game->content->charter_count; charter++) {
        count += state->build.signed_before[charter];
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        count += state->features[feature];
    }
    return count;
}

/* Changes whenever there may be a new milestone. */
static int count_reached(const Game *game) {
    int count = game_allows(game, TARGET_CART);
    for (int rig = 0; rig < game->content->rig_count; rig++) {
        count += 2 * (game->state.rigs[rig] > 0);
    }
    return count;
}

static void follow_runs(Timeline *timeline, const Game *game, int novelties) {
    const GameState *state = &game->state;
    if (timeline->run_count == 0 || state->claim_started_at != timeline->claim_started_at) {
        timeline->claim_started_at = state->claim_started_at;
        timeline->run_count = int_min(timeline->run_count + 1, MAX_RUNS);
        timeline->runs[timeline->run_count - 1] = (ClaimRun){
            .started = (double)state->claim_started_at / TICKS_PER_SECOND, .world = state->travels.world};
        timeline->waited = 0;
    }
    ClaimRun *run = &timeline->runs[timeline->run_count - 1];
    run->seconds = now(game) - run->started;
    run->depth = state->depth;
    run->income = game->rates.steady.income;
    run->haul = game->rates.haul;
    run->novelties += novelties;
}

static int look_for_changes(Timeline *timeline, const Game *game) {
    const double income = game->rates.steady.income;
    const int owned = (int)(count_of(game, METRIC_RIGS) + count_of(game, METRIC_UPGRADES));
    const int novelties = count_novelties(timeline, game) - timeline->novelties;
    if (owned > timeline->owned) {
        timeline->gain =
            timeline->income > 0 ? fmax(timeline->gain, 1) * income / timeline->income : INFINITY;
    }
    if (novelties > 0 || timeline->gain >= NOTICEABLE_GAIN) {
        timeline->waited = 0;
        timeline->gain = 1;
    }
    if (novelties > 0 || count_reached(game) != timeline->reached) {
        note_milestones(timeline, game);
    }
    timeline->reached = count_reached(game);
    timeline->novelties += novelties;
    timeline->owned = owned;
    timeline->income = income;
    return novelties;
}

void timeline_observe(Timeline *timeline, const Game *game, double seconds) {
    timeline->waited += seconds;
    if (game->state.ended_at == 0) {
        const Stage stage = game->state.tallies[TALLY_CLAIMS] >= 1 ? STAGE_LATER
                            : now(game) <= OPENING_SECONDS         ? STAGE_OPENING
                                                                   : STAGE_FIRST_CLAIM;
        timeline->longest_waits[stage] = fmax(timeline->longest_waits[stage], timeline->waited);
    }
    const bool changed = timeline->revision != game->rates.revision;
    timeline->revision = game->rates.revision;
    const int novelties = changed ? look_for_changes(timeline, game) : 0;
    follow_runs(timeline, game, novelties);
}
