/* Outfit, fights, tricks, long absences and the crew's bot, in processor time. */
#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/roster.h"
#include "sim/simulation.h"
#include "support/crew.h"
#include "ui/frame.h"
#include "ui/keys.h"
#include "ui/pages.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 10, HOUR = 3600, DAY = 24 * HOUR, TEN_YEARS = 3653 * DAY };

static double now_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void measure_outfit(const char *name, Aim aim) {
    double total = 0, slowest = 0, longest_step = 0, widest_gap = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Game *game = crew_game((CrewSetup){.seed = seed, .recruits = 24, .level = 50, .mods = BAG_CAPACITY});
        /* Half start bare, and half dressed for another aim. */
        if (seed % 2 == 0) {
            crew_outfit(game, (aim + 1) % AIM_COUNT);
        }
        const double start = now_ms();
        Outfitter *outfitter = outfitter_create(game, aim, EFFORT_THOROUGH);
        for (bool ready = false; !ready;) {
            const double step = now_ms();
            ready = outfitter_step(outfitter, game);
            longest_step = fmax(longest_step, now_ms() - step);
        }
        total += now_ms() - start;
        slowest = fmax(slowest, now_ms() - start);
        widest_gap = fmax(widest_gap, outfitter_plan(outfitter)->gap);
        outfitter_free(outfitter);
        free(game);
    }
    printf("  %-12s %8.0f %11.0f %16.1f %11.2f%%\n", name, total / SEEDS, slowest, longest_step,
           100 * widest_gap);
}

static void measure_fights(void) {
    enum { FIGHTS = 20000 };
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = 20});
    const Team team = ladder_team(game, game->crew.of);
    Trials trials = {0};
    const double start = now_ms();
    trials_run(&trials, &team, &team, FIGHTS);
    printf("  An even fight: %.1f µs\n", 1000 * (now_ms() - start) / FIGHTS);
    free(game);
}

/* From a key to its frame in memory, with a full crew and bag. `keys` are pressed in turn. */
static void measure_keys(const char *name, const char *first, const char *keys) {
    enum { PRESSES = 100 };
    Game *game = crew_game((CrewSetup){.seed = 1, .recruits = 24, .level = 50, .mods = BAG_CAPACITY});
    crew_outfit(game, AIM_MINE);
    Ui *ui = ui_create(game, &SITEMAP, (UiOptions){0}, 0);
    ui_resize(ui, FULL_WIDTH, FULL_HEIGHT);
    for (; *first != '\0'; first++) {
        ui_press(ui, *first);
        ui_draw(ui);
    }
    const double start = now_ms();
    for (size_t press = 0; press < PRESSES; press++) {
        game_refresh_rigs(game); /* as a foreman's purchase does */
        ui_press(ui, keys[press % strlen(keys)]);
        ui_draw(ui);
    }
    printf("  %-30s %5.2f ms\n", name, (now_ms() - start) / PRESSES);
    ui_destroy(ui);
    free(game);
}

static void measure_absence(const char *name, Game *game) {
    games_automate(game);
    AwayReport report;
    const double start = now_ms();
    away_advance(game, TEN_YEARS, &report);
    printf("  %-24s %5.0f ms: %.0f mods, %.0f outfits, %.0f ranks\n", name, now_ms() - start,
           report.tallies[TALLY_MODS_FOUND], report.tallies[TALLY_OUTFITS], report.tallies[TALLY_RANKS]);
}

static void print_stage(const char *name, const Game *game) {
    Game *unpromoted = games_copy(game);
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        unpromoted->state.crew.members[recruit].promotions = 0;
    }
    profiles_refresh(unpromoted);
    int rerolls = 0;
    for (int mod = 0; mod < game->state.crew.item_count; mod++) {
        rerolls += game->state.crew.items[mod].rerolls;
    }
    printf("  %-15s %6.1f %5d %6.0f %5.0f %5d %7.2f %7.0f, x%.2f %8d %7.0f\n", name,
           game_seconds_since(game, 0) / HOUR, roster_size(game), game->state.tallies[TALLY_BEST_LEVEL],
           game->state.tallies[TALLY_MODS_FOUND], ladder_rank(game), roster_income_factor(game),
           game->state.tallies[TALLY_PROMOTIONS], shares_income_change(unpromoted, game->crew.total), rerolls,
           game->state.crew.scrap);
    free(unpromoted);
}

static void measure_tricks(void) {
    enum { CREWS = 4 };
    printf("\nThe might that beats a champion, against an ordinary rank's; the mean of %d crews\n", CREWS);
    puts("  rank  the right five  the mightiest  with no answer");
    for (int rank = RANKS_PER_CHAMPION; rank <= LADDER_RANKS; rank += RANKS_PER_CHAMPION) {
        TrickCost mean = {0};
        for (uint64_t seed = 1; seed <= CREWS; seed++) {
            const TrickCost cost = crew_trick_cost(rank, seed);
            mean.right += cost.right / CREWS;
            mean.mightiest += cost.mightiest / CREWS;
            mean.wrong += cost.wrong / CREWS;
        }
        printf("  %4d %15.2f %14.2f %15.2f\n", rank, mean.right, mean.mightiest, mean.wrong);
    }
}

/* At its slowest: a large bag with little to gain, and a fight to judge. */
static void measure_advice(void) {
    enum { AFRESH = 100, AGAIN = 100000 };
    Game *game =
        crew_game((CrewSetup){.seed = 1, .recruits = 24, .level = 50, .mods = BAG_CAPACITY * 9 / 10});
    crew_outfit(game, AIM_MINE);
    game->state.tallies[TALLY_RANKS] = LADDER_RANKS - 2;
    CrewAdvice advice;
    double start = now_ms();
    for (int i = 0; i < AFRESH; i++) {
        advice = (CrewAdvice){0};
        crew_next_step(game, &advice);
    }
    const double afresh = (now_ms() - start) / AFRESH;
    start = now_ms();
    for (int i = 0; i < AGAIN; i++) {
        crew_next_step(game, &advice);
    }
    printf("  The crew's next step: %.2f ms after a change, and else %.2f µs\n", afresh,
           1000 * (now_ms() - start) / AGAIN);
    free(game);
}

static void measure_casual_play(void) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, 1);
    simulation_run_to(simulation, "ending", 30 * DAY);
    print_stage("casual ending", &simulation->game);
    simulation_run_until(simulation, 25 * DAY);
    print_stage("casual, day 25", &simulation->game);
    simulation_run_until(simulation, 50 * DAY);
    print_stage("casual, day 50", &simulation->game);
    free(simulation);
}

int main(void) {
    printf("\nOutfit, 24 crew and %d mods, %d seeds (target: 500 ms, within 0.5%%)\n", BAG_CAPACITY, SEEDS);
    puts("  aim           mean ms  slowest ms  longest step ms   widest gap");
    measure_outfit("mine", AIM_MINE);
    measure_outfit("ladder", AIM_LADDER);
    measure_outfit("own weights", AIM_WISHES);
    measure_fights();
    measure_advice();
    measure_tricks();

    puts("\nA key and its frame, with that crew and bag (target: 5 ms)");
    measure_keys("moving through the crew", "5", "jk");
    measure_keys("turning through the slots", "5\n", "l");
    measure_keys("moving through the bag", "55", "j");
    measure_keys("locking, which rates all anew", "55", "p");

    Game *bare = crew_game((CrewSetup){.recruits = 24});
    Simulation *simulation = simulation_create(bare->content, PLAYER_ACTIVE, (Habits){0}, 1);
    puts("\nThe careful player's crew, seed 1\n  at               hours  crew  level  mods  rank  income     "
         "promotions  rerolls   scrap");
    simulation_run_until(simulation, simulation_run_to(simulation, "crew", HOUR) + 2);
    print_stage("first recruit", &simulation->game);
    simulation_run_to(simulation, "first_prestige", 10 * HOUR);
    print_stage("first sale", &simulation->game);
    simulation_run_to(simulation, "ending", 100 * HOUR);
    print_stage("ending", &simulation->game);
    measure_casual_play();

    puts("\nTen years away with every automation on (target: 1000 ms)");
    measure_absence("from that ending", &simulation->game);
    measure_absence("24 new, bare recruits", bare);
    free(simulation);
    free(bare);
    return 0;
}
