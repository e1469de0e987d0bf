/* The real binary in the back room, killed at any moment of a night. */
#include "game/systems/gifts.h"
#include "io/save.h"
#include "night/play.h"
#include "support/games.h"
#include "support/saves.h"

#include <signal.h>

enum { TOKENS = 5 };

static Terminal *open_room(void) {
    /* Dated afresh, so that a slow machine opens no away report. */
    saves_edit(SAVE, "saved_at", sandbox_format("%.3f", sandbox_clock()));
    Terminal *game = saves_play();
    terminal_send(game, "3");
    terminal_wait_for(game, "Back room");
    terminal_settle(game);
    return game;
}

/* The rows of the page's upper panel, which has the reels or the offers. */
static const char *panel_text(Terminal *game) {
    const char *start = strstr(terminal_text(game), "Back room");
    const char *end = strstr(start, "Charms ");
    return sandbox_format("%.*s", (int)(end - start), start);
}

static void write_start(void) {
    Game *game = saves_young_game();
    gift_tokens(game, TOKENS);
    game->state.settings.less_motion = true;
    saves_replace(game);
}

static void press(Terminal *game, const char *key) {
    terminal_skip_time(game, 1, 1);
    terminal_send(game, key);
    terminal_settle(game);
}

static void kill_game(Terminal *game) {
    terminal_kill(game, SIGKILL);
    terminal_hang_up(game);
}

TEST(reels_and_offers_that_were_seen_come_back) {
    write_start();
    Terminal *game = open_room();
    press(game, "\r");
    press(game, "\r");
    press(game, " ");
    terminal_wait_for(game, "i details");
    const char *reels = panel_text(game);
    kill_game(game);
    game = open_room();
    assert_string_equal(panel_text(game), reels);
    kill_game(game);

    saves_edit(SAVE, "back_room.night.chips", "999");
    game = open_room();
    press(game, "\r");
    terminal_wait_for(game, "Round cleared!");
    press(game, " ");
    press(game, "r");
    terminal_wait_gone(game, "counting");
    const char *offers = panel_text(game);
    kill_game(game);
    game = open_room();
    terminal_wait_gone(game, "counting");
    assert_string_equal(panel_text(game), offers);
    const Game *saved = saves_load(SAVE);
    assert_int_equal(saved->state.back_room.tokens, TOKENS);
    assert_true(saved->state.back_room.paid > 0);
    assert_exactly(saved->state.money, 1000 + saved->state.back_room.paid);
}

/* Each life is cut short at a step of a write, or after one key. The night must go as an unbroken one does.
 */
static const Game *play_through(bool killed, int first_round) {
    static const char *const KEYS[NIGHT_PHASE_COUNT] = {"", "\r ", " ", " ", "n "};
    Rng rng = rng_seeded(1);
    write_start();
    /* By a command, since the ticks before a key would move the generator, and so the strip. */
    Game *start = saves_load(SAVE);
    ASSERT_DONE(start, .kind = COMMAND_NIGHT, .subject = NIGHT_START, .count = TOKENS);
    saves_write(SAVE, start);
    saves_edit(SAVE, "back_room.night.seed", "7");
    /* From round seven on, with a charm that has grown strong enough for the marks that follow. */
    if (first_round > 0) {
        saves_edit(SAVE, "back_room.night.cleared", sandbox_format("%d", first_round));
        saves_edit(SAVE, "back_room.night.charms", "[[\"steady_hand\", 9999]]");
    }
    for (int life = 0;; life++) {
        const Game *saved = saves_load(SAVE);
        assert_true(life < 200);
        const Night *night = &saved->state.back_room.night;
        assert_int_equal(saved->state.parlour.token_count + saved->state.back_room.tokens, TOKENS);
        assert_exactly(saved->state.money, 1000 + saved->state.back_room.paid);
        if (!night_is_on(night) || night->cleared == first_round + (first_round > 0 ? 3 : 2)) {
            return saved;
        }
        Terminal *game = open_room();
        if (killed && rng_below(&rng, 2) == 0) {
            sandbox_shim()->kill_at_step = sandbox_shim()->steps + 1 + rng_below(&rng, 6);
        }
        terminal_send(game, KEYS[night->phase]);
        TERMINAL_UNTIL(game, !terminal_running(game) || terminal_is_settled(game));
        sandbox_shim()->kill_at_step = 0;
        kill_game(game);
    }
}

TEST(killed_in_the_middle_of_its_saves_a_night_goes_the_same_way_also_past_round_seven) {
    for (int first_round = 0; first_round < NIGHT_ROUNDS; first_round += NIGHT_ROUNDS - 1) {
        const Game *unbroken = play_through(false, first_round);
        const Game *broken = play_through(true, first_round);
        const Night *night = &unbroken->state.back_room.night;
        assert_true(night->cleared > first_round + (first_round > 0));
        assert_exactly(broken->state.back_room.night.total_chips, night->total_chips);
        assert_memory_equal(broken->state.back_room.night.places, night->places, sizeof night->places);
        assert_exactly(broken->state.tallies[TALLY_NIGHTS_WON], first_round > 0);
    }
}

TEST(a_night_under_way_in_format_2_gives_its_tokens_back_once) {
    sandbox_write(SAVE, sandbox_read(SAMPLE_2_NEW));
    const Game *ended = saves_load(SAVE);
    assert_int_equal(ended->state.back_room.best_round, ended->state.back_room.night.cleared);
    saves_edit(SAVE, "back_room.night.phase", "\"holding\"");
    saves_edit(SAVE, "back_room.night.cleared", "3");
    saves_edit(SAVE, "back_room.tokens", "4");
    SaveFacts facts;
    Error error;
    Game *game = sandbox_keep(games_new(1));
    assert_int_equal(save_read(SAVE, games_content(), game, &facts, &error), SAVE_GOOD);
    assert_contains(facts.conversions.text, "have its tokens back");
    saves_write(SAVE, game);
    const GameState *again = &saves_load(SAVE)->state;
    assert_false(night_is_on(&again->back_room.night));
    assert_int_equal(again->parlour.token_count, ended->state.parlour.token_count + 4);
    assert_exactly(again->money, ended->state.money);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(reels_and_offers_that_were_seen_come_back),
        SANDBOXED(killed_in_the_middle_of_its_saves_a_night_goes_the_same_way_also_past_round_seven),
        SANDBOXED(a_night_under_way_in_format_2_gives_its_tokens_back_once),
    };
    return cmocka_run_group_tests_name("night kills", tests, NULL, NULL);
}
