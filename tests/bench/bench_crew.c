/* Outfit, fights, tricks, long absences and the crew's bot, in processor time. */
#include "base/text.h"
#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/gifts.h"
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

static void measure_outfit(const char *name, CrewSetup setup) {
    double find = 0, pick = 0;
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        Game *game = crew_game(setup);
        crew_fill_board(game);
        double start = now_ms();
        FOR_EACH_IN_SET (recruit, crew_on_board(game)) {
            command_try(game, COMMAND_PICK_SET, recruit, (recruit + (int)setup.seed) % SET_COUNT);
        }
        pick += (now_ms() - start) / set_size(crew_on_board(game));
        start = now_ms();
        gift_mod(game);
        find += now_ms() - start;
        free(game);
    }
    printf("  %-22s %5.2f ms to pick a set, %5.2f ms for a find\n", name, pick / SEEDS, find / SEEDS);
}

static void measure_fights(void) {
    enum { FIGHTS = 20000 };
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = 20});
    const Team team = ladder_team(game, ladder_five(game));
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
    games_report_away(game, TEN_YEARS, &report);
    printf("  %-24s %5.0f ms: %.0f mods, %.0f ranks\n", name, now_ms() - start,
           report.tallies[TALLY_MODS_FOUND], report.tallies[TALLY_RANKS]);
}

/* Output as it is, over what the same board gives with every mod taken off. */
static double outfit_worth(const Game *game) {
    Game *bare = games_copy(game);
    bare->state.crew.item_count = 0;
    profiles_refresh(bare);
    const double worth = game->rates.factors.haul / bare->rates.factors.haul;
    free(bare);
    return worth;
}

static void print_stage(const char *name, const Game *game) {
    double strength = 0;
    char words[100] = "";
    FOR_EACH_IN_SET (recruit, crew_on_board(game)) {
        strength += game->crew.of[recruit].strength / set_size(crew_on_board(game));
        const Profile *profile = &game->crew.of[recruit];
        text_append(words, sizeof words, " %s", profile->wears_set ? SET_IDS[profile->set] : "-");
    }
    printf("  %-8s %5.1f %5d %5d %5d %11.0f %9.0f %9.2f %7.2f%s %s\n", name,
           game_seconds_since(game, 0) / DAY, roster_size(game), game->state.crew.item_count,
           ladder_rank(game), game->state.tallies[TALLY_PROMOTIONS], game->state.crew.crystals, strength,
           outfit_worth(game), outfit_worth(game) >= 1.3 ? "       " : " MISSED", words);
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

/* Each row is taken in the last hour before a world's centre. */
static void measure_casual_play(uint64_t seed) {
    Simulation *simulation = simulation_create(games_content(), PLAYER_CASUAL, (Habits){0}, seed);
    Game *game = &simulation->game;
    Game *last = games_copy(game);
    for (int hour = 1;
         hour <= 90 * 24 && metric_value(last, (Metric){METRIC_CENTRES, 0}) < game->content->world_count;
         hour++) {
        simulation_run_until(simulation, hour * HOUR);
        if (game->state.travels.world != last->state.travels.world ||
            metric_value(game, (Metric){METRIC_CENTRES, 0}) == game->content->world_count) {
            print_stage(last->content->worlds[last->state.travels.world].entry.id, last);
        }
        *last = *game;
    }
    if (seed == 1) {
        measure_absence("ten years from there", game);
    }
    free(last);
    free(simulation);
}

int main(void) {
    printf("\nOutfit, the mean of %d seeds (target: 5 ms for a key)\n", SEEDS);
    measure_outfit("12 crew and 50 mods", (CrewSetup){.recruits = 12, .level = 50, .mods = 50});
    measure_outfit("24 crew and 240 mods",
                   (CrewSetup){.recruits = 24, .level = 50, .mods = BAG_CAPACITY, .worlds = 4});
    measure_fights();
    measure_tricks();

    puts("\nA key and its frame, with a full crew and bag (target: 5 ms)");
    measure_keys("moving through the crew", "5", "jk");
    measure_keys("moving through the sets", "5\n", "jk");
    measure_keys("moving through the mods", "55", "j");

    puts("\nThe casual, careful player's crew (target: the outfit is worth x1.3 or more in output, in every "
         "world)");
    puts("  world      day  crew  mods  rank  promotions  crystals  strength  outfit         sets on the "
         "board");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        measure_casual_play(seed);
    }

    puts("\nTen years away with every automation on (target: 1000 ms)");
    Game *bare = crew_game((CrewSetup){.recruits = 24, .automatic = true, .worlds = 4});
    measure_absence("24 new, bare recruits", bare);
    free(bare);
    return 0;
}
