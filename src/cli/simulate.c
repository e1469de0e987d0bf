#include "cli/cli.h"

#include "cli/output.h"
#include "dig/generate.h"
#include "game/model/depth.h"
#include "io/content.h"
#include "io/encoding.h"
#include "io/save.h"
#include "sim/dig.h"
#include "sim/night.h"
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
                          json_of_number(game_seconds_since(&simulation->game, 0)), "milestones", milestones,
                          "longest_wait_s", json_of_number(timeline_longest_wait(timeline)),
                          "longest_waits_s", waits, "runs", runs));
}

static void print_timeline(const Simulation *simulation) {
    const Timeline *timeline = &simulation->timeline;
    const Content *content = simulation->game.content;
    printf("The %s player, for %s\n\n", PLAYER_IDS[simulation->player],
           format_duration(game_seconds_since(&simulation->game, 0)).text);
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

/* What `--game` asks for: a bot plays one of the two games by itself. */
typedef struct {
    Skill skill;
    int count;
    uint64_t seed;
    bool json;
} GameTrial;

static double mean(double sum, int count) {
    return count > 0 ? sum / count : 0;
}

static void print_share(const char *label, double share) {
    printf("%-26s%6s\n", label, format_percent(share).text);
}

/* The Earth's strata take turns, each with its own rules and grade. */
static DigTrial dig_sections(const Content *content, GameTrial trial) {
    const WorldInfo *earth = &content->worlds[EARTH];
    Rng seeds = rng_seeded(trial.seed);
    Rng guesses = rng_seeded(rng_next(&seeds));
    DigTrial dug = {0};
    for (int i = 0; i < trial.count; i++) {
        const int stratum = i % earth->stratum_count;
        const SectionPlan plan = {
            .seed = rng_next(&seeds),
            .rules = dig_rules_with(0, content->dig.stratum_rules[earth->strata[stratum]]),
            .grade = content->dig.grades[int_min(stratum, content->dig.grade_count - 1)]};
        dig_trial_add(&dug, section_generate(plan), trial.skill, &guesses);
    }
    return dug;
}

static void simulate_dig(const Content *content, GameTrial trial) {
    const DigTrial dug = dig_sections(content, trial);
    const double swept = mean(dug.swept, dug.sections);
    const double opened = mean(dug.vein_blocks, dug.vein_blocks_there);
    const double veins = mean(dug.veins, dug.sections);
    const double keys = mean(dug.keys, dug.sections);
    if (trial.json) {
        output_json(json_pack("{s:s, s:s, s:i, s:o, s:o, s:o, s:o}", "game", "dig", "skill",
                              SKILL_IDS[trial.skill], "count", dug.sections, "swept", json_of_number(swept),
                              "vein_blocks_opened", json_of_number(opened), "veins_per_section",
                              json_of_number(veins), "keys_per_section", json_of_number(keys)));
        return;
    }
    printf("The %s player, in %d section%s of the Earth's strata\n\n", SKILL_IDS[trial.skill], dug.sections,
           format_plural(dug.sections));
    print_share("Swept with a lamp left", swept);
    print_share("Vein opened by lamplight", opened);
    printf("Veins struck by lamplight %6.2f\n", veins);
    printf("Keys a section            %6.1f\n", keys);
}

static void simulate_night(const Content *content, GameTrial trial) {
    const NightContent *room = &content->night;
    const NightTrial played = night_trial(room, night_plain_setup(trial.seed), trial.skill, trial.count);
    const double cleared = mean(played.wins, played.nights);
    const double lost_first = mean(played.lost_first_round, played.nights);
    const double paying = mean(played.paying_pulls, played.pulls);
    const double rounds = mean(played.rounds, played.nights);
    const double pay = mean(played.pay, played.nights);
    if (trial.json) {
        json_t *charms = json_object();
        for (int charm = 0; charm < room->charm_count; charm++) {
            json_object_set_new(charms, room->charms[charm].entry.id,
                                json_real(mean(played.wins_with[charm], played.wins)));
        }
        output_json(json_pack("{s:s, s:s, s:i, s:f, s:f, s:f, s:f, s:f, s:o}", "game", "night", "skill",
                              SKILL_IDS[trial.skill], "count", played.nights, "cleared", cleared,
                              "lost_first_round", lost_first, "paying_pulls", paying, "mean_rounds", rounds,
                              "mean_pay", pay, "share_of_wins", charms));
        return;
    }
    printf("The %s player, for %d night%s on %s\n\n", SKILL_IDS[trial.skill], trial.count,
           format_plural(trial.count), room->cabinets[0].entry.name);
    print_share("Cleared all seven rounds", cleared);
    print_share("Lost the first round", lost_first);
    print_share("Pulls that paid", paying);
    printf("Rounds cleared a night    %6.2f\n", rounds);
    printf("Pay for a token           %6.2f times the classic machine's\n", pay);
}

static bool check_usage(const Args *args, Error *error) {
    static const char *const NOT_FOR_ONE_GAME[] = {"--player", "--hours", "--write-save"};
    if (!args_has(args, "--game")) {
        return !args_has(args, "--count") || error_set(error, "--count goes with --game");
    }
    for (int i = 0; i < COUNT_OF(NOT_FOR_ONE_GAME); i++) {
        if (args_has(args, NOT_FOR_ONE_GAME[i])) {
            return error_set(error, "%s does not go with --game", NOT_FOR_ONE_GAME[i]);
        }
    }
    return args_choice(args, "--skill", SKILL_CAREFUL) != SKILL_ADVISED ||
           error_set(error,
                     "the advised bot neither digs nor plays a night: use --skill careful or careless");
}

static bool simulate(const Args *args, const Content *content, Error *error) {
    static void (*const GAMES[])(const Content *, GameTrial) = {simulate_dig, simulate_night};
    const GameTrial trial = {(Skill)args_choice(args, "--skill", SKILL_CAREFUL),
                             (int)args_number(args, "--count", USUAL_TRIALS), args_seed(args, "--seed", 1),
                             args_has(args, "--json")};
    if (args_has(args, "--game")) {
        GAMES[args_choice(args, "--game", 0)](content, trial);
        return true;
    }
    const char *save = args_text(args, "--write-save");
    struct stat status;
    /* Writing checks this too, but only after the wait. */
    if (save != NULL && lstat(save, &status) == 0) {
        return error_set(error, "%s: exists already, and --write-save replaces no file", save);
    }
    Simulation *simulation = simulation_create(content, (Player)args_choice(args, "--player", PLAYER_ACTIVE),
                                               (Habits){.skill = trial.skill}, trial.seed);
    if (args_has(args, "--hours")) {
        simulation_run_until(simulation, args_number(args, "--hours", 0) * SECONDS_PER_HOUR);
    } else {
        simulation_run_to(simulation, "ending", (double)HOURS_FOR_THE_ENDING * SECONDS_PER_HOUR);
    }
    const bool ok = save == NULL || save_create(save, &simulation->game, args_text(args, "--assets"), error);
    if (ok) {
        (trial.json ? print_json : print_timeline)(simulation);
    }
    free(simulation);
    return ok;
}

static ExitStatus run(const Args *args, Error *error) {
    if (!check_usage(args, error)) {
        return STATUS_USAGE;
    }
    Content *content = content_load(args_text(args, "--assets"), error);
    if (content != NULL && content->assumed_1252[0] != '\0') {
        fprintf(stderr, "paydirt: warning: %s: " ENCODING_WARNING "\n", content->assumed_1252);
    }
    const bool done = content != NULL && simulate(args, content, error);
    content_free(content);
    return done ? STATUS_DONE : STATUS_FAILED;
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
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
