/* The dig against its targets: what care is worth, what veins pay, and what its screen costs.
 * It reads Linux's /proc. */
#include "game/engine/commands.h"
#include "game/model/depth.h"
#include "game/systems/dig_veins.h"
#include "io/clock.h"
#include "sim/dig.h"
#include "sim/dig_trial.h"
#include "support/games.h"
#include "support/saves.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SECTIONS = 300, SETTLE_SECONDS = 22, IDLE_SECONDS = 20, KEYS = 200, SWINGS = 40 };

static double factor_of(int depth, bool surveyed) {
    Game *game = games_steady(200);
    game->state.depth = depth;
    games_settle(game);
    for (int i = 0; i < 3; i++) {
        veins_record(game, (Vein){depth_vein_ore(game, depth, surveyed ? i : 0),
                                  surveyed ? game->content->dig.surveyor_blocks : 6 + i % 2, NONE, false});
    }
    const double factor = veins_income_factor(game);
    free(game);
    return factor;
}

static void measure_strata(void) {
    const Content *content = games_content();
    printf("\nThe dig: %d sections with %d props each (targets: care 2.5 times chance; good veins ×1.5 to "
           "×2, and "
           "the surveyor's half that gain)\n",
           SECTIONS, TRIAL_PROPS);
    puts("  vein blocks a prop  careful  careless  ratio  ms a section  good veins  surveyor's");
    for (int depth = 1; depth <= content->worlds[EARTH].stratum_count; depth++) {
        const clock_t start = clock();
        const DigTrial careful = dig_trial(content, SKILL_CAREFUL, depth, SECTIONS, 1);
        const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / SECTIONS;
        const DigTrial careless = dig_trial(content, SKILL_CARELESS, depth, SECTIONS, 1);
        const double with_care = careful.vein_blocks / careful.props;
        const double by_chance = careless.vein_blocks / careless.props;
        printf("  %-19s %7.3f %9.3f %6.1f %13.2f       ×%.2f       ×%.2f\n",
               place_name(content, (Place){EARTH, depth}).text, with_care, by_chance, with_care / by_chance,
               ms, factor_of(depth, false), factor_of(depth, true));
    }
}

static void measure_laws(void) {
    const Content *content = games_content();
    for (int world = EARTH + 1; world < content->world_count; world++) {
        const Law *law = &content->worlds[world].law;
        const DigTrial careful = dig_trial_under(content, SKILL_CAREFUL, law->dig_rules, SECTIONS, 1);
        const DigTrial careless = dig_trial_under(content, SKILL_CARELESS, law->dig_rules, SECTIONS, 1);
        const double with_care = careful.vein_blocks / careful.props;
        const double by_chance = careless.vein_blocks / careless.props;
        printf("  %-19s %7.3f %9.3f %6.1f\n", content->worlds[world].entry.name, with_care, by_chance,
               with_care / by_chance);
    }
}

static Terminal *start_on(const char *save, const char *key, const char *text) {
    Game *game = saves_load(SAMPLE_LATE);
    games_read_story(game);
    game->state.tallies[TALLY_VEINS] = 10;
    games_dismiss_foremen(game);
    command_try(game, COMMAND_SWING, 0, 0);
    DigBot bot = {.rng = rng_seeded(1), .one_section = true};
    while (dig_bot_play(game, &bot, SKILL_CAREFUL)) {
    }
    game->state.dig.props = 90;
    saves_write(save, game);
    Terminal *terminal = terminal_start(80, 24, (Launch){.words = WORDS("--save", save), .no_shim = true});
    terminal_wait_for(terminal, "q quit");
    terminal_send(terminal, key);
    terminal_wait_for(terminal, text);
    return terminal;
}

static double cpu_ms(const Terminal *terminal) {
    return strtod(sandbox_read(sandbox_format("/proc/%ld/schedstat", (long)terminal_pid(terminal))), NULL) /
           1e6;
}

static void pump(Terminal **terminals, int count, double seconds) {
    for (const double end = clock_steady() + seconds; clock_steady() < end;) {
        for (int i = 0; i < count; i++) {
            terminal_pump(terminals[i], 0.01);
        }
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The terminal's cursor rests on the aim, so a key has shown once that has moved. */
static void measure_keys(Terminal *dig) {
    double ms[KEYS];
    for (int i = 0; i < KEYS; i++) {
        pump(&dig, 1, 0.011);
        const int column = terminal_cursor(dig).column;
        const double start = clock_steady();
        terminal_send(dig, i % 2 == 0 ? "l" : "h");
        TERMINAL_UNTIL(dig, terminal_cursor(dig).column != column);
        ms[i] = (clock_steady() - start) * 1000;
    }
    qsort(ms, KEYS, sizeof *ms, ascending);
    printf("  a key to the screen    median %.2f ms, 99 in 100 within %.2f ms (at most 5)\n", ms[KEYS / 2],
           ms[KEYS * 99 / 100 - 1]);
}

static void measure_digging(Terminal *dig) {
    terminal_send(dig, "hhhhhhhhhjjj");
    const double cpu = cpu_ms(dig);
    const size_t bytes = terminal_output_size(dig);
    const double start = clock_steady();
    for (int i = 0; i < SWINGS; i++) {
        terminal_send(dig, i % 6 == 5 ? "k " : " ");
        pump(&dig, 1, 0.2);
    }
    const double seconds = clock_steady() - start;
    printf("  five swings a second   %.2f%% of a core, %.1f kB/s (at most 2%% and 20)\n",
           (cpu_ms(dig) - cpu) / seconds / 10, (double)(terminal_output_size(dig) - bytes) / seconds / 1000);
}

static void measure_screen(void) {
    static const char *const NAMES[] = {"mine", "dig"};
    Terminal *terminals[] = {start_on("mine.json", "1", "a swing"), start_on("dig.json", "4", "veins left")};
    double cpu[COUNT_OF(terminals)];
    size_t bytes[COUNT_OF(terminals)];
    pump(terminals, COUNT_OF(terminals), SETTLE_SECONDS);
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        cpu[i] = cpu_ms(terminals[i]);
        bytes[i] = terminal_output_size(terminals[i]);
    }
    pump(terminals, COUNT_OF(terminals), IDLE_SECONDS);
    puts("The dig's screen, in a late game at 80×24");
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        printf("  dozing on the %-8s %.2f CPU ms/s, %.0f bytes/s\n", NAMES[i],
               (cpu_ms(terminals[i]) - cpu[i]) / IDLE_SECONDS,
               (double)(terminal_output_size(terminals[i]) - bytes[i]) / IDLE_SECONDS);
    }
    terminal_kill(terminals[0], SIGTERM);
    measure_keys(terminals[1]);
    measure_digging(terminals[1]);
    terminal_kill(terminals[1], SIGTERM);
}

int main(void) {
    sandbox_setup(NULL);
    measure_strata();
    measure_laws();
    measure_screen();
    return sandbox_teardown(NULL);
}
