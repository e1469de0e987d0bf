/* The dig against its targets: each variant's sections, what veins pay, and what its screen costs.
 * It reads Linux's /proc. */
#include "dig/grading.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/dig_finds.h"
#include "io/clock.h"
#include "sim/dig.h"
#include "support/digging.h"
#include "support/saves.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SECTIONS = 100, SETTLE_SECONDS = 22, IDLE_SECONDS = 20, KEYS = 200, CALLS = 24 };

/* The grades take turns, unless one is given. */
static void measure_sections(const char *name, BitSet rules, int grade) {
    DigTrial careful = {0};
    DigTrial careless = {0};
    Rng rng = rng_seeded(1);
    double total_ms = 0;
    double worst_ms = 0;
    int needed = 0;
    int fewest_keys = SECTION_BLOCKS;
    int most_keys = 0;
    for (int i = 0; i < SECTIONS; i++) {
        const clock_t start = clock();
        const DigSection section = section_generate(
            (SectionPlan){(uint64_t)i, rules, grade > 0 ? grade : 1 + i % HARDEST_GRADE, false});
        const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        total_ms += ms;
        worst_ms = fmax(worst_ms, ms);
        DigLayout layout;
        int passes = 0;
        section_lay_out(&section, &layout);
        needed += rules != 0 && section_needs_rule(&section, &layout, (DigRule)set_next(rules, 0), &passes);
        const int keys_before = careful.keys;
        dig_trial_add(&careful, section, SKILL_CAREFUL, &rng);
        dig_trial_add(&careless, section, SKILL_CARELESS, &rng);
        fewest_keys = int_min(fewest_keys, careful.keys - keys_before);
        most_keys = int_max(most_keys, careful.keys - keys_before);
    }
    printf("  %-12s %5d%% %7d%% %8d%% %4d (%d-%d) %5.1f min %5.1f, %4.1f\n", name, 100 * needed / SECTIONS,
           100 * careful.swept / SECTIONS, 100 * careless.swept / SECTIONS, careful.keys / SECTIONS,
           fewest_keys, most_keys, careful.seconds / SECTIONS / MINUTE, total_ms / SECTIONS, worst_ms);
}

static void measure_variants(void) {
    printf("%d sections of each: swept with a lamp left by reasoning (all) and by following the vein (under "
           "10%%),\n"
           "keys (25 to 60), and processor time to make one (at most 50 ms)\n"
           "               needed  careful  careless  keys          takes  ms, worst\n",
           SECTIONS);
    for (int grade = 1; grade <= HARDEST_GRADE; grade++) {
        measure_sections(sandbox_format("plain, %d", grade), 0, grade);
    }
    for (int rule = 0; rule < DIG_RULE_COUNT; rule++) {
        measure_sections(DIG_RULE_IDS[rule], set_of(rule), 0);
    }
}

static void measure_worlds(void) {
    puts("Income in a world's last stratum: swept with three lamps (1.4 to 2), with none, and only surveyed");
    for (int world = 0; world < games_content()->world_count; world++) {
        printf("  %-12s", games_content()->worlds[world].entry.name);
        for (int way = 0; way < 3; way++) {
            Game *game = games_steady(200);
            game->state.features[FEATURE_DIG] = true;
            game->state.travels.world = world;
            game->state.depth = world_here(game)->stratum_count;
            game->state.dig.site_count = 0;
            games_settle(game);
            game->state.dig.surveyed = way == 2 ? game->state.depth : 0;
            for (int site = 1; site <= game->state.depth && way < 2; site++) {
                ASSERT_DIG(game, DIG_GO_TO, site);
                digging_sweep(game, way * (DIG_LAMPS + 1));
            }
            game_refresh(game);
            printf(" ×%.2f", dig_veins_factor(game, ALL_SITES));
            free(game);
        }
        putchar('\n');
    }
}

static Terminal *start_on(const char *save, const char *key, const char *text) {
    Game *game = saves_load(SAMPLE_LATE);
    games_read_story(game);
    games_dismiss_foremen(game);
    game->state.features[FEATURE_DIG] = true;
    ASSERT_DIG(game, DIG_GO_TO, 4);
    for (int i = 0; i < 8; i++) {
        digging_call(game, true);
    }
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
    Game *twin = saves_load("dig.json");
    const double cpu = cpu_ms(dig);
    const size_t bytes = terminal_output_size(dig);
    const double start = clock_steady();
    const DigSection *section = digging_section(twin);
    for (int i = 0, aim = section->shaft; i < CALLS && !section_is_swept(section); i++) {
        ASSERT_DIG(twin, DIG_HINT, aim);
        aim = section->hinted;
        terminal_send(dig, blocks_has(section->vein, aim) ? "i " : "ic");
        ASSERT_DIG(twin, blocks_has(section->vein, aim) ? DIG_CUT : DIG_CLEAR, aim);
        pump(&dig, 1, 1);
    }
    const double seconds = clock_steady() - start;
    printf("  a call each second     %.2f%% of a core, %.1f kB/s (at most 2%% and 20)\n",
           (cpu_ms(dig) - cpu) / seconds / 10, (double)(terminal_output_size(dig) - bytes) / seconds / 1000);
}

static void measure_screen(void) {
    static const char *const NAMES[] = {"mine", "dig"};
    Terminal *terminals[] = {start_on("mine.json", "1", "Rigs"), start_on("dig.json", "4", "Lamps")};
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
    measure_variants();
    measure_worlds();
    measure_screen();
    return sandbox_teardown(NULL);
}
