#include "support/pacing.h"

#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/model/queries.h"
#include "support/games.h"
#include "support/watch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MINUTES 60.0
#define HOURS 3600.0
#define DAYS 86400.0

const PacingTarget PACING_TARGETS[PACE_FIGURE_COUNT] = {
    [PACE_FIRST_RIG] = {"first rig", 0, 20, true},
    [PACE_CART] = {"cart", 0, 2 * MINUTES, true},
    [PACE_GALLERIES] = {"galleries", 1 * MINUTES, 3 * MINUTES, true},
    [PACE_DIG] = {"dig", 7 * MINUTES, 14 * MINUTES, true},
    [PACE_SLOTS] = {"parlour", 3 * MINUTES, 6 * MINUTES, true},
    [PACE_STRATUM_2] = {"second stratum", 7 * MINUTES, 14 * MINUTES, true},
    [PACE_CREW] = {"crew", 25 * MINUTES, 50 * MINUTES, true},
    [PACE_FIRST_PRESTIGE] = {"first sale of the claim", 45 * MINUTES, 100 * MINUTES, true},
    [PACE_REGAINED] = {"share of the time to regain its depth", 0, 1.0 / 3, false},
    [PACE_LADDER] = {"ladder, after that sale", 0, 15 * MINUTES, true},
    [PACE_ENDING] = {"ending", 0, 45 * HOURS, true},
    [PACE_OPENING_WAIT] = {"longest wait, first ten minutes", 0, 60, true},
    [PACE_FIRST_CLAIM_WAIT] = {"longest wait, first claim", 0, 10 * MINUTES, true},
    [PACE_LATER_WAIT] = {"longest wait, later", 0, 40 * MINUTES, true},
    [PACE_LULL] = {"longest with no find, first claim", 0, 5 * MINUTES, true},
    [PACE_DULL_RUNS] = {"runs with nothing new", 0, 0, false},
    [PACE_RIGS_NEVER_BEST] = {"rigs that are never the best buy", 0, 0, false},
    [PACE_LATE_RIGS] = {"rigs not best at ten minutes' income", 0, 0, false},
    [PACE_LEAST_ACTIVE_GAIN] = {"active over untouched, least", 2, 4, false},
    [PACE_MOST_ACTIVE_GAIN] = {"active over untouched, most", 2, 4, false},
    [PACE_GAIN_WITH_GAMES] = {"the same with both games, at an hour", 0, INFINITY, false},
    [PACE_CASUAL_ENDING] = {"ending, casual", 3 * DAYS, 6 * DAYS, true},
    [PACE_CASUAL_STALE] = {"longest with nothing new, casual", 0, 1 * DAYS, true},
    [PACE_IDLE_ENDING] = {"ending, idle", 0, 40 * DAYS, true},
    [PACE_BRIEF_ENDING] = {"ending, brief", 0, 15 * DAYS, true},
    [PACE_CARELESS_ACTIVE] = {"careless over careful, active", 1.3, INFINITY, false},
    [PACE_CARELESS_CASUAL] = {"careless over careful, casual", 1.3, INFINITY, false},
    [PACE_ADVISED_ACTIVE] = {"advised over careful, active", 0, 2.5, false},
    [PACE_ADVISED_CASUAL] = {"advised over careful, casual", 0, 2.5, false},
    [PACE_OTHER_DICE_ACTIVE] = {"careful on other dice, active", 0, INFINITY, false},
    [PACE_OTHER_DICE_CASUAL] = {"careful on other dice, casual", 0, INFINITY, false},
    [PACE_ADVISED_FIRST_SALE] = {"visit of the first sale, casual and advised", 0, 16 * HOURS, true},
    [PACE_ADVISED_ENDING] = {"ending, casual and advised", 0, 15 * DAYS, true},
    [PACE_CHORE_KEYS] = {"chore keys in a casual visit", 0, 5, false},
    [PACE_ADVICE_ACTIVE] = {"advice over the best factor, active", 0, 1.15, false},
    [PACE_ADVICE_CASUAL] = {"advice over the best factor, casual", 0, 1.15, false},
    [PACE_ADVICE_IDLE] = {"advice over the best factor, idle", 0, 1.15, false},
    [PACE_ADVICE_BRIEF] = {"advice over the best factor, brief", 0, 1.15, false},
    [PACE_WITHOUT_CREW] = {"time without the crew", 1.2, INFINITY, false},
    [PACE_WITHOUT_PERKS] = {"time without perks", 1.2, INFINITY, false},
    [PACE_WITHOUT_SETS] = {"time without sets", 1.2, INFINITY, false},
    [PACE_GAMBLING] = {"time with money on the slots", 1, INFINITY, false},
};

static double takings(const Game *game) {
    return game->state.tallies[TALLY_EARNED] + game->state.parlour.won;
}

/* Over an hour in which neither buys anything. Some charters move it on purpose, so it has none.
 */
static double active_gain(const Game *start, int clicks_per_second) {
    Game *active = games_copy(start);
    active->state.build.charter = NONE;
    games_dismiss_foremen(active);
    Game *untouched = games_copy(active);
    away_advance(untouched, HOURS);
    for (int tick = 0; tick < HOURS * TICKS_PER_SECOND; tick++) {
        for (int click = tick * clicks_per_second / TICKS_PER_SECOND;
             click < (tick + 1) * clicks_per_second / TICKS_PER_SECOND; click++) {
            command_do(active, (Command){.kind = COMMAND_SWING});
        }
        game_tick(active);
        command_do(active, (Command){.kind = COMMAND_TAKE_GLINT});
        command_do(active, (Command){.kind = COMMAND_SPIN_TOKENS, .count = 1});
    }
    const double gain = (takings(active) - takings(start)) / (takings(untouched) - takings(start));
    free(active);
    free(untouched);
    return gain;
}

/* The same for one who also digs and plays nights, as the careful bot does. */
static double gain_with_games(const Simulation *simulation) {
    Game *active = games_copy(&simulation->game);
    Bot bot = simulation->bot;
    games_dismiss_foremen(active);
    Game *untouched = games_copy(active);
    away_advance(untouched, HOURS);
    double winnings = 0;
    for (int second = 0; second < HOURS; second++) {
        /* The room's sum starts again with each night. */
        const double paid = active->state.back_room.paid;
        bot_act_second(&bot, active);
        winnings += fmax(0, active->state.back_room.paid - paid);
        command_do(active, (Command){.kind = COMMAND_TAKE_GLINT});
    }
    const double before = simulation->game.state.tallies[TALLY_EARNED];
    const double gain = (takings(active) - takings(&simulation->game) + winnings) /
                        (untouched->state.tallies[TALLY_EARNED] - before);
    free(active);
    free(untouched);
    return gain;
}

static void measure_active_gains(Simulation *simulation, double *figures) {
    static const double MOMENTS[] = {10 * MINUTES, 1 * HOURS, 3 * HOURS, 6 * HOURS, 10 * HOURS};
    double gains[2][COUNT_OF(MOMENTS)];
    for (int i = 0; i < COUNT_OF(MOMENTS); i++) {
        simulation_run_until(simulation, MOMENTS[i]);
        if (MOMENTS[i] == HOURS) {
            figures[PACE_GAIN_WITH_GAMES] = gain_with_games(simulation);
        }
        gains[0][i] = active_gain(&simulation->game, 5);
        gains[1][i] = active_gain(&simulation->game, 30);
    }
    figures[PACE_LEAST_ACTIVE_GAIN] = INFINITY;
    figures[PACE_MOST_ACTIVE_GAIN] = 0;
    for (int i = 0; i < COUNT_OF(MOMENTS); i++) {
        figures[PACE_LEAST_ACTIVE_GAIN] =
            fmin(figures[PACE_LEAST_ACTIVE_GAIN], fmin(gains[0][i], gains[1][i]));
        figures[PACE_MOST_ACTIVE_GAIN] = fmax(figures[PACE_MOST_ACTIVE_GAIN], fmax(gains[0][i], gains[1][i]));
    }
}

static void read_timeline(const Watch *watch, double *figures) {
    const Timeline *timeline = &watch->simulation.timeline;
    static const char *const KEYS[] = {"first_rig", "cart",      "galleries", "dig",
                                       "slots",     "stratum_2", "crew",      "first_prestige"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        figures[PACE_FIRST_RIG + i] = timeline_seconds(timeline, KEYS[i]);
    }
    figures[PACE_REGAINED] = watch->regained > 0 ? watch->regained / watch->first_deepest_after : INFINITY;
    figures[PACE_LADDER] = timeline_seconds(timeline, "ladder") - figures[PACE_FIRST_PRESTIGE];
    figures[PACE_ENDING] = timeline_seconds(timeline, "ending");
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        figures[PACE_OPENING_WAIT + (int)stage] = timeline->longest_waits[stage];
    }
    figures[PACE_LULL] = watch->longest_lull;
    figures[PACE_LATE_RIGS] = set_size(watch->late_rigs);
    figures[PACE_DULL_RUNS] = figures[PACE_RIGS_NEVER_BEST] = 0;
    for (int i = 0; i < timeline->run_count; i++) {
        figures[PACE_DULL_RUNS] += timeline->runs[i].novelties == 0;
    }
    for (int rig = 0; rig < games_content()->rig_count; rig++) {
        figures[PACE_RIGS_NEVER_BEST] += !set_has(watch->best_buys, rig);
    }
}

static double time_to_ending(Player player, Habits habits, uint64_t seed, double limit) {
    Simulation *simulation = simulation_create(games_content(), player, habits, seed);
    const double seconds = simulation_run_to(simulation, "ending", limit);
    free(simulation);
    return seconds;
}

void pacing_measure_players(uint64_t seed, double *figures) {
    Watch *watch = watch_create(PLAYER_ACTIVE, SKILL_CAREFUL, seed);
    Simulation *simulation = &watch->simulation;
    measure_active_gains(simulation, figures);
    simulation_run_to(simulation, "ending", 100 * HOURS);
    read_timeline(watch, figures);
    free(watch);
    watch = watch_create(PLAYER_CASUAL, SKILL_CAREFUL, seed);
    simulation = &watch->simulation;
    figures[PACE_CASUAL_ENDING] = simulation_run_to(simulation, "ending", 60 * DAYS);
    figures[PACE_CASUAL_STALE] = watch->longest_stale;
    free(watch);
    figures[PACE_BRIEF_ENDING] = time_to_ending(PLAYER_BRIEF, (Habits){0}, seed, 60 * DAYS);
    figures[PACE_IDLE_ENDING] = time_to_ending(PLAYER_IDLE, (Habits){0}, seed, 60 * DAYS);
}

static const Habits CARELESS = {.skill = SKILL_CARELESS};
static const Habits ADVISED = {.skill = SKILL_ADVISED};

void pacing_measure_skills(uint64_t seed, double *figures) {
    const double active = figures[PACE_ENDING];
    const double casual = figures[PACE_CASUAL_ENDING];
    figures[PACE_CARELESS_ACTIVE] = time_to_ending(PLAYER_ACTIVE, CARELESS, seed, 10 * DAYS) / active;
    figures[PACE_CARELESS_CASUAL] = time_to_ending(PLAYER_CASUAL, CARELESS, seed, 60 * DAYS) / casual;
    figures[PACE_ADVISED_ACTIVE] = time_to_ending(PLAYER_ACTIVE, ADVISED, seed, 10 * DAYS) / active;
    figures[PACE_OTHER_DICE_ACTIVE] =
        time_to_ending(PLAYER_ACTIVE, (Habits){0}, seed + 1000, 10 * DAYS) / active;
    figures[PACE_OTHER_DICE_CASUAL] =
        time_to_ending(PLAYER_CASUAL, (Habits){0}, seed + 1000, 60 * DAYS) / casual;
    Watch *watch = watch_create(PLAYER_CASUAL, SKILL_ADVISED, seed);
    Simulation *simulation = &watch->simulation;
    figures[PACE_ADVISED_FIRST_SALE] =
        floor(simulation_run_to(simulation, "first_prestige", 60 * DAYS) / HOURS) * HOURS;
    figures[PACE_ADVISED_ENDING] = simulation_run_to(simulation, "ending", 60 * DAYS);
    figures[PACE_ADVISED_CASUAL] = figures[PACE_ADVISED_ENDING] / casual;
    /* One more for the away report. */
    figures[PACE_CHORE_KEYS] = 1 + (double)watch->chore_keys / watch->visits;
    free(watch);
}

void pacing_measure_advice(uint64_t seed, Player player, double *figures) {
    static const double FACTORS[] = {2, 1.5, 3, 5};
    const double advised = player == PLAYER_ACTIVE   ? figures[PACE_ADVISED_ACTIVE] * figures[PACE_ENDING]
                           : player == PLAYER_CASUAL ? figures[PACE_ADVISED_ENDING]
                                                     : time_to_ending(player, ADVISED, seed, 90 * DAYS);
    /* One that is slower than the advice need not finish. */
    double best = fmin(advised, 90 * DAYS);
    for (int i = 0; i < COUNT_OF(FACTORS); i++) {
        best = fmin(best, time_to_ending(player, (Habits){.skill = SKILL_ADVISED, .sale_factor = FACTORS[i]},
                                         seed, best));
    }
    figures[PACE_ADVICE_ACTIVE + (int)player] = advised / best;
}

void pacing_measure_habits(uint64_t seed, double patience, double *figures) {
    static const Habits HABITS[] = {
        {.ignores_crew = true}, {.ignores_perks = true}, {.ignores_sets = true}, {.gambles = true}};
    const double usual = fmin(figures[PACE_ENDING], 100 * HOURS);
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        const double seconds = time_to_ending(PLAYER_ACTIVE, HABITS[i], seed, usual * patience);
        figures[PACE_WITHOUT_CREW + i] = fmin(seconds / usual, patience);
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double pacing_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

bool pacing_is_on_target(const PacingTarget *target, double value) {
    return value >= target->low && value <= target->high;
}

static Label show(const PacingTarget *target, double value) {
    Label label = format_duration(value);
    if (!target->is_time) {
        text_format(label.text, sizeof label.text, "%.3g", value);
    }
    return label;
}

void pacing_print_row(const PacingTarget *target, double *values, int count) {
    const double median = pacing_median(values, count);
    printf("  %-44s %9s %9s %9s   ", target->name, show(target, values[0]).text, show(target, median).text,
           show(target, values[count - 1]).text);
    if (isfinite(target->high)) {
        printf("%s to %s", show(target, target->low).text, show(target, target->high).text);
    } else if (target->low > 0) {
        printf("%s or more", show(target, target->low).text);
    }
    puts(pacing_is_on_target(target, median) ? "" : "   MISSED");
}
