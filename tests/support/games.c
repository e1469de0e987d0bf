#include "support/games.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "game/engine/start.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/perks.h"
#include "game/systems/upgrades.h"
#include "io/content.h"
#include "io/file.h"
#include "sim/simulation.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

const Content *games_content(void) {
    static Content *content;
    Error error;
    if (content == NULL && (content = content_load(NULL, &error)) == NULL) {
        print_error("%s\n", error.message);
        abort();
    }
    return content;
}

Content *games_content_with(const char *name, const char *text, size_t size, Error *error) {
    char folder[] = "/tmp/paydirt-content-XXXXXX";
    char path[PATH_SIZE];
    assert_non_null(mkdtemp(folder));
    text_format(path, sizeof path, "%s/%s", folder, name);
    FILE *file = strchr(name, '/') == NULL ? fopen(path, "wx") : NULL;
    if (file != NULL) {
        assert_true(fwrite(text, 1, size, file) == size && fclose(file) == 0);
    }
    Content *content = content_load(folder, error);
    assert_true((file == NULL || remove(path) == 0) && remove(folder) == 0);
    return content;
}

const Content *games_content_with_seasons(void) {
    static const char WORLDS[] =
        "{\"worlds\": [{\"id\": \"moon\", \"law\": {\"name\": \"Day and night\", \"seasons\": ["
        "{\"name\": \"Day\", \"seconds\": 39600, \"effects\": [{\"target\": \"output\", \"times\": 2}]},"
        "{\"name\": \"Night\", \"seconds\": 39600}]}},"
        "{\"id\": \"rust\", \"law\": {\"name\": \"Wear\", \"by_claim\": true, \"seasons\": ["
        "{\"name\": \"Bright\", \"seconds\": 10800, \"effects\": [{\"target\": \"output\", \"times\": 2}]},"
        "{\"name\": \"Seized\"}]}}]}";
    static Content *content;
    content = content != NULL ? content
                              : games_content_with("worlds.json", WORLDS, sizeof WORLDS - 1, &(Error){""});
    assert_non_null(content);
    return content;
}

int games_row(ContentKind kind, const char *id) {
    const int row = content_find(games_content(), kind, id);
    assert_int_not_equal(row, NONE);
    return row;
}

Game *games_new(uint64_t seed) {
    Game *game = alloc_zeroed(1, sizeof *game);
    game_start(game, games_content(), seed);
    return game;
}

Game *games_copy(const Game *game) {
    return game_copy(game);
}

Game *games_steady(int hands) {
    Game *game = games_new(1);
    game->state.rigs[0] = hands;
    game->state.upgrades[upgrade_with_cart(game->content)] = true;
    game->state.features[FEATURE_SELLING] = game->state.features[FEATURE_RIGS] = true;
    game->state.foreman_on[FOREMAN_BOARD] = false;
    memset(game->state.achievements, true, (size_t)game->content->achievement_count);
    games_settle(game);
    return game;
}

Game *games_played(double hours) {
    /* Tests ask for later and later games, so one simulation serves most of them. */
    static Simulation *simulation;
    if (simulation == NULL || game_seconds_since(&simulation->game, 0) > hours * 3600) {
        free(simulation);
        simulation = simulation_create(games_content(), PLAYER_ACTIVE, (Habits){0}, 1);
    }
    simulation_run_until(simulation, hours * 3600);
    return games_copy(&simulation->game);
}

Game *games_ripe(void) {
    static Simulation *simulation;
    if (simulation == NULL) {
        simulation = simulation_create(games_content(), PLAYER_ACTIVE, (Habits){.sale_factor = INFINITY}, 1);
        for (int minutes = 10;
             !claim_offer(&simulation->game).doubles || !simulation->game.state.features[FEATURE_CLAIM];
             minutes += 5) {
            simulation_run_until(simulation, minutes * 60);
        }
    }
    return games_copy(&simulation->game);
}

void games_settle(Game *game) {
    Error error;
    if (!game_settle(game, &error)) {
        fail_msg("%s", error.message);
    }
}

void games_dismiss_foremen(Game *game) {
    memset(game->state.foreman_on, false, sizeof game->state.foreman_on);
    game_refresh(game);
}

void games_automate(Game *game) {
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        game->state.perks[perk] = !perk_is_displaced(game, perk);
    }
    memset(game->state.foreman_on, true, sizeof game->state.foreman_on);
    games_settle(game);
}

void games_report_away(Game *game, double seconds, AwayReport *report) {
    const AwayReport mark = away_report_mark(game);
    away_advance(game, seconds);
    if (report != NULL) {
        *report = away_report_since(game, &mark);
        report->seconds = seconds > 0 ? fmin(seconds, LATEST_TIMESTAMP) : 0;
    }
}

void games_open_at(Game *game, double now, AwayReport *report) {
    games_report_away(game, away_seconds_owed(game, now), report);
    away_stamp(game, now);
}

double games_income_below(const Game *game) {
    Game *below = games_copy(game);
    below->state.depth++;
    game_refresh(below);
    const double income = below->rates.steady.income;
    free(below);
    return income;
}

void games_run_live(Game *game, double seconds) {
    for (int64_t ticks = llround(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) {
        game_tick(game);
    }
}

void games_read_story(Game *game) {
    while (command_try(game, COMMAND_READ_PAGE, 0, 0) || command_try(game, COMMAND_READ_LETTER, 0, 0)) {
    }
}

void games_tend_board(Game *game) {
    while (command_try(game, COMMAND_OPEN_PARCEL, 0, 0)) {
    }
    const BoardLayout layout = foreman_layout(&game->rates.kit, game->state.galleries.layout);
    command_do(game, (Command){.kind = COMMAND_LAY_OUT, .detail = &layout});
}

void games_sink_to(Game *game, int depth) {
    game->state.depth = depth;
    game->state.tallies[TALLY_BEST_DEPTH] = fmax(game->state.tallies[TALLY_BEST_DEPTH], depth);
    games_settle(game);
}

void games_travel(Game *game, int world) {
    games_sink_to(game, world_here(game)->stratum_count + 1);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world);
}

Game *games_abroad(int world, BitSet others) {
    Game *game = games_played(4);
    games_automate(game);
    game->state.travels.finished_at = others != 0;
    games_sink_to(game, world_here(game)->stratum_count + 1);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world, .count = (int)others);
    game->state.rigs[0] = 100;
    game->state.upgrades[upgrade_with_cart(game->content)] = true;
    game->state.money = 1e15;
    games_settle(game);
    away_advance(game, 2 * 3600);
    return game;
}
