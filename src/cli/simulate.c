#include "cli/cli.h"

#include "cli/output.h"
#include "cli/simulate/games.h"
#include "game/model/depth.h"
#include "io/content.h"
#include "io/encoding.h"
#include "io/save.h"
#include "sim/simulation.h"

#include <stdlib.h>
#include <sys/stat.h>

enum {
    SECONDS_PER_HOUR = 3600,
    MOST_HOURS = 2400,
    HOURS_FOR_THE_ENDING = 1000,
    USUAL_TRIALS = 100,
    MOST_TRIALS = 100000
};

static const Option OPTIONS[] = {
    {"--player", OPTION_CHOICE, "active|casual|idle|brief", "how the bot plays (default active)", 0, 0},
    {"--skill", OPTION_CHOICE, "careful|careless|advised", "how well it chooses (default careful)", 0, 0},
    {"--game", OPTION_CHOICE, "dig|night", "play only sections of the dig, or nights in the back room", 0, 0},
    {"--count", OPTION_WHOLE, "N", "how many of those (default 100)", 1, MOST_TRIALS},
    {"--hours", OPTION_NUMBER, "H", "play this long (default: to the ending)", 0, MOST_HOURS},
    {"--seed", OPTION_SEED, "N", "the game's seed (default 1)", 0, 0},
    {"--json", OPTION_FLAG, NULL, "print JSON", 0, 0},
    {"--write-save", OPTION_TEXT, "FILE", "keep the game as it then stands; replaces no file", 0, 0},
    {"--assets", OPTION_TEXT, "DIR", "play with your own content files", 0, 0},
};

static const char *const STAGE_IDS[STAGE_COUNT] = {"first_ten_minutes", "before_first_prestige",
                                                   "after_first_prestige"};

static json_t *json_of_run(const Content *content, const ClaimRun *run) {
    return json_pack("{s:o, s:o, s:i, s:f, s:f, s:i, s:s}", "started_s", json_of_number(run->started),
                     "seconds", json_of_number(run->seconds), "depth", run->depth, "income_per_s",
                     run->income, "haul", run->haul, "new_things", run->novelties, "world",
                     content->worlds[run->world].entry.id);
}

static void print_json(const Simulation *simulation) {
    const Timeline *timeline = &simulation->timeline;
    json_t *milestones = json_object();
    for (int i = 0; i < timeline->milestone_count; i++) {
        json_object_set_new(milestones, timeline->milestones[i].key,
                            json_of_number(timeline->milestones[i].seconds));
    }
    json_t *waits = json_object();
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        json_object_set_new(waits, STAGE_IDS[stage], json_of_number(timeline->longest_waits[stage]));
    }
    json_t *runs = json_array();
    for (int i = 0; i < timeline->run_count; i++) {
        json_array_append_new(runs, json_of_run(simulation->game.content, &timeline->runs[i]));
    }
    output_json(json_pack("{s:s, s:s, s:o, s:o, s:o, s:o, s:o}", "player", PLAYER_IDS[simulation->player],
                          "skill", SKILL_IDS[simulation->bot.habits.skill], "seconds",
                          json_of_number(metric_value(&simulation->game, (Metric){METRIC_SECONDS, 0})),
                          "milestones", milestones, "longest_wait_s",
                          json_of_number(timeline_longest_wait(timeline)), "longest_waits_s", waits, "runs",
                          runs));
}

static void print_timeline(const Simulation *simulation) {
    const Timeline *timeline = &simulation->timeline;
    const Content *content = simulation->game.content;
    printf("The %s player, for %s\n\n", PLAYER_IDS[simulation->player],
           format_duration(metric_value(&simulation->game, (Metric){METRIC_SECONDS, 0})).text);
    for (int i = 0; i < timeline->milestone_count; i++) {
        const Milestone *milestone = &timeline->milestones[i];
        printf("%9s  %-16s %s\n", format_duration(milestone->seconds).text, milestone->key, milestone->words);
    }
    printf("\n%3s %9s %9s %9s %7s %4s  %s\n", "run", "from", "lasted", "income/s", "haul", "new", "reached");
    for (int i = 0; i < timeline->run_count; i++) {
        const ClaimRun *run = &timeline->runs[i];
        printf("%3d %9s %9s %9s %7s %4d  %s\n", i + 1, format_duration(run->started).text,
               format_duration(run->seconds).text, format_money(run->income, NOTATION_SHORT).text,
               format_amount(run->haul, NOTATION_SHORT).text, run->novelties,
               place_name(content, (Place){run->world, run->depth}).text);
    }
    printf("\nLongest wait for 1%% more income or something new:\n"
           "  %s in the first ten minutes, %s before the first sale, %s after it\n",
           format_duration(timeline->longest_waits[STAGE_OPENING]).text,
           format_duration(timeline->longest_waits[STAGE_FIRST_CLAIM]).text,
           format_duration(timeline->longest_waits[STAGE_LATER]).text);
}

static Content *load_content(const Args *args, Error *error) {
    Content *content = content_load(args_text(args, "--assets"), error);
    if (content != NULL && content->assumed_1252[0] != '\0') {
        fprintf(stderr, "paydirt: warning: %s: " ENCODING_WARNING "\n", content->assumed_1252);
    }
    return content;
}

static ExitStatus run_one_game(const Args *args, Error *error) {
    static const char *const NOT_FOR_ONE_GAME[] = {"--player", "--hours", "--write-save"};
    static void (*const GAMES[])(const Content *, GameTrial) = {simulate_dig, simulate_night};
    for (int i = 0; i < COUNT_OF(NOT_FOR_ONE_GAME); i++) {
        if (args_has(args, NOT_FOR_ONE_GAME[i])) {
            error_set(error, "%s does not go with --game", NOT_FOR_ONE_GAME[i]);
            return STATUS_USAGE;
        }
    }
    const GameTrial trial = {(Skill)args_choice(args, "--skill", SKILL_CAREFUL),
                             (int)args_number(args, "--count", USUAL_TRIALS), args_seed(args, "--seed", 1),
                             args_has(args, "--json")};
    if (trial.skill == SKILL_ADVISED) {
        error_set(error, "the advised bot neither digs nor plays a night: use --skill careful or careless");
        return STATUS_USAGE;
    }
    Content *content = load_content(args, error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    GAMES[args_choice(args, "--game", 0)](content, trial);
    content_free(content);
    return STATUS_DONE;
}

static ExitStatus run(const Args *args, Error *error) {
    if (args_has(args, "--game")) {
        return run_one_game(args, error);
    }
    if (args_has(args, "--count")) {
        error_set(error, "--count goes with --game");
        return STATUS_USAGE;
    }
    const char *save = args_text(args, "--write-save");
    const char *assets = args_text(args, "--assets");
    struct stat status;
    /* Writing checks this too, but only after the wait. */
    if (save != NULL && lstat(save, &status) == 0) {
        error_set(error, "%s: exists already, and --write-save replaces no file", save);
        return STATUS_FAILED;
    }
    Content *content = load_content(args, error);
    if (content == NULL) {
        return STATUS_FAILED;
    }
    Simulation *simulation = simulation_create(
        content, (Player)args_choice(args, "--player", PLAYER_ACTIVE),
        (Habits){.skill = (Skill)args_choice(args, "--skill", SKILL_CAREFUL)}, args_seed(args, "--seed", 1));
    if (args_has(args, "--hours")) {
        simulation_run_until(simulation, args_number(args, "--hours", 0) * SECONDS_PER_HOUR);
    } else {
        simulation_run_to(simulation, "ending", (double)HOURS_FOR_THE_ENDING * SECONDS_PER_HOUR);
    }
    const bool ok = save == NULL || save_create(save, &simulation->game, assets, error);
    if (ok) {
        (args_has(args, "--json") ? print_json : print_timeline)(simulation);
    }
    free(simulation);
    content_free(content);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const CliCommand CLI_SIMULATE = {
    .name = "simulate",
    .summary = "Let a bot play the real rules, and show its timeline.",
    .details = "  active    plays all the time, at five clicks a second\n"
               "  casual    plays that way for ten minutes, three times a day\n"
               "  idle      stops clicking with the cart, then decides once in ten minutes\n"
               "  brief     plays for two minutes, twice a day\n\n"
               "  careful   chooses well, looking ahead\n"
               "  careless  does every chore and plays both games, by the simplest habit\n"
               "  advised   does only what the goal line says, and plays neither game\n\n"
               "It touches no save but the one that --write-save names.",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .run = run,
};
