/* Seeded keys, clicks, resizes and absences through the interface: a million of them under FULL=1. */
#include "game/engine/seconds.h"
#include "game/model/depth.h"
#include "game/model/fields.h"
#include "io/save.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/dialogs/away.h"

#include <stdlib.h>

static Input random_input(Ui *ui, Rng *rng) {
    const Canvas *canvas = &ui->canvas;
    const int roll = rng_below(rng, 100);
    if (roll < 45) {
        const ActionList actions = actions_of(ui, ui_top_view(ui));
        const Action *action = &actions.rows[rng_below(
            rng, roll < 40 && actions.own_count > 0 ? actions.own_count : actions.count)];
        return (Input){INPUT_KEY,
                       action->twin != K_NONE && rng_below(rng, 3) > 0 ? action->twin : action->key, 0, 0};
    }
    if (roll < 60) {
        return (Input){INPUT_KEY, roll < 50 ? '0' + rng_below(rng, 10) : 1 + rng_below(rng, K_COUNT - 1), 0,
                       0};
    }
    Rect target = rect_inset(canvas_rect(canvas), -2, -2);
    if (roll < 85 && canvas->hotspot_count > 0) {
        target = canvas->hotspots[rng_below(rng, canvas->hotspot_count)].rect;
    }
    return (Input){roll < 95 ? INPUT_CLICK : INPUT_WHEEL, roll % 2 == 0 ? K_UP : K_DOWN,
                   target.x + rng_below(rng, target.width), target.y + rng_below(rng, target.height)};
}

static void disturb(Ui *ui, Rng *rng) {
    const int roll = rng_below(rng, 1000);
    if (roll < 2) {
        ui_resize(ui, 1 + rng_below(rng, 130), 1 + rng_below(rng, 45));
    } else if (roll < 20) {
        ui_resize(ui, roll < 6 ? LEAST_WIDTH : 80, roll < 6 ? LEAST_HEIGHT : 24);
    } else if (roll < 22) {
        AwayReport report;
        games_report_away(ui->game, rng_between(rng, 1, 5 * MINUTE), &report);
        ui_report_away(ui, &report);
    }
    for (int ticks = rng_below(rng, 4); ticks > 0; ticks--) {
        game_tick(ui->game);
    }
    ui->dozing = roll > 950;
}

static void expect_sound(Ui *ui) {
    Error error;
    if (!fields_check(&STATE_FIELDS, &ui->game->state, ui->game->content, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(ui_page_is_open(ui, ui->page));
    assert_in_range(ui->canvas.hotspot_count, 0, CANVAS_MAX_HOTSPOTS - 1);
    const char *text = interface_text(ui);
    if (strstr(text, "$nan") != NULL || strstr(text, " nan") != NULL || strstr(text, "-nan") != NULL ||
        strstr(text, "$inf") != NULL || strstr(text, "(null)") != NULL) {
        fail_msg("a figure is missing:\n%s", text);
    }
}

static void expect_it_loads_again(const Game *game) {
    Bytes text;
    Error error = {""};
    Game *copy = calloc(1, sizeof *copy);
    assert_true(save_encode(game, NULL, &text, &error));
    save_decode(text.data, text.size, game->content, copy, NULL, &error);
    bytes_free(&text);
    free(copy);
    assert_string_equal(error.message, "");
}

/* A monkey starts over now and then, so each round begins again from the game that it was given. */
static void let_loose(Game *game, uint64_t seed) {
    enum { GAMES = 5, ROUND = 2500 };
    const Game *start = memcpy(sandbox_keep(malloc(sizeof *start)), game, sizeof *start);
    Rng rng = rng_seeded(seed);
    for (int round = 0; round < sandbox_size(ROUND * GAMES, 1000000) / GAMES / ROUND; round++) {
        *game = *start;
        Ui *ui = interface_open(game, 80, 24);
        for (int step = 0; step < ROUND; step++) {
            const Input input = random_input(ui, &rng);
            const double money = game->state.money;
            const bool space = input.kind == INPUT_KEY && input.key == ' ';
            ui_handle(ui, input);
            assert_true(!space || game->state.money >= money);
            /* The rest come bunched, with no frame between them. */
            if (rng_below(&rng, 3) == 0) {
                disturb(ui, &rng);
                interface_wait(ui, rng_between(&rng, 0, 1.5));
                expect_sound(ui);
            }
        }
        expect_it_loads_again(game);
    }
}

TEST(on_a_new_game) {
    let_loose(interface_game(0), 1);
}

TEST(before_the_first_sale) {
    let_loose(interface_game(90 * MINUTE), 2);
}

TEST(on_a_late_game) {
    let_loose(saves_load(SAMPLE_LATE), 3);
}

TEST(with_all_the_money_there_is) {
    Game *game = saves_load(SAMPLE_LATE);
    game->state.money = game->state.crew.crystals = 1e300;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        game->state.ores[ore].stock = 1e300;
    }
    let_loose(game, 4);
}

TEST(with_every_world_open) {
    Game *game = interface_game_with_all_open();
    for (int world = EARTH + 1; world < game->content->world_count; world++) {
        games_travel(game, world);
    }
    games_sink_to(game, world_here(game)->stratum_count + 1);
    games_read_story(game);
    game->state.crew.crystals = 1e6;
    let_loose(game, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(on_a_new_game),         SANDBOXED(before_the_first_sale),
        SANDBOXED(on_a_late_game),        SANDBOXED(with_all_the_money_there_is),
        SANDBOXED(with_every_world_open),
    };
    return cmocka_run_group_tests_name("interface monkey", tests, NULL, NULL);
}
