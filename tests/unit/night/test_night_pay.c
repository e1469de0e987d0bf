/* What a night is staked with and pays in the game, and the classic machine's spare tokens. */
#include "game/engine/away.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "io/content.h"
#include "io/save.h"
#include "sim/night.h"
#include "support/check.h"
#include "support/games.h"

#include <limits.h>
#include <stdlib.h>

static bool try_move(Game *game, int move, int argument) {
    return command_try(game, COMMAND_NIGHT, move, argument);
}

static Game *game_with_tokens(int tokens) {
    Game *game = games_steady(200);
    game->state.features[FEATURE_PARLOUR] = true;
    game->state.parlour.token_count = tokens;
    return game;
}

/* Returns the money that it paid. */
static double clear_round(Game *game) {
    const double money = game->state.money;
    Night *night = &game->state.back_room.night;
    night->chips = CHIP_LIMIT;
    try_move(game, night->phase == NIGHT_CHOOSING ? NIGHT_BUY : NIGHT_LEAVE_SHOP, 0);
    assert_true(try_move(game, NIGHT_PULL, 0));
    try_move(game, NIGHT_TAKE, 0);
    return game->state.money - money;
}

static void reload(Game *game) {
    Bytes text;
    Error error;
    assert_true(save_encode(game, NULL, &text, &error));
    assert_int_equal(save_decode(text.data, text.size, game->content, game, NULL, &error), SAVE_GOOD);
    bytes_free(&text);
}

static void sell_claim(Game *game) {
    game->state.features[FEATURE_CLAIM] = true;
    game->state.tallies[TALLY_EARNED] = 2 * game->state.tallies[TALLY_EARNED] + 1e20;
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
}

TEST(four_rounds_pay_as_quoted_and_a_loss_keeps_it) {
    Game *game = game_with_tokens(10);
    const double quote = back_room_quote(game, 8, 4);
    assert_close(
        quote, game->content->night.tuning.pay[3] * 8 * token_stake(game) * slots_odds(MACHINE_PLAIN).payback,
        0.001);
    assert_true(try_move(game, NIGHT_START, 8));
    assert_int_equal(game->state.parlour.token_count, 2);
    assert_int_equal(game->state.back_room.night.coins, 8 / TOKENS_A_COIN);
    double paid = 0;
    for (int round = 0; round < 4; round++) {
        paid += clear_round(game);
    }
    const double money = game->state.money;
    assert_true(try_move(game, NIGHT_GIVE_UP, 0));
    assert_exactly(paid, quote);
    assert_exactly(metric_value(game, (Metric){.kind = METRIC_BEST_ROUND}), 4);
    assert_exactly(game->state.money, money);
    assert_int_equal(game->state.parlour.meter, lround(8 * (1 + 2 * slots_odds(MACHINE_PLAIN).win_chance)));
    assert_exactly(game->state.tallies[TALLY_NIGHTS], 1);
    free(game);
}

TEST(a_token_is_worth_what_the_classic_machine_returns_plain_or_wild) {
    Game *game = game_with_tokens(0);
    for (int wild = 0; wild <= 1; wild++) {
        assert_int_equal(parlour_is_wild(game), wild);
        assert_exactly(token_mean_prize(game), token_stake(game) * slots_odds((Machine)wild).payback);
        game->state.parlour.meter = 0;
        game->state.tallies[TALLY_METERS] = 0;
        parlour_fill_meter_as(game, 1000);
        assert_exactly(game->state.tallies[TALLY_METERS] * parlour_meter_size(game) +
                           game->state.parlour.meter,
                       round(1000 * (1 + 2 * slots_odds((Machine)wild).win_chance)));
        memset(game->state.upgrades, true, (size_t)game->content->upgrade_count);
        games_settle(game);
    }
    free(game);
}

TEST(three_tokens_bring_the_prizes_and_a_win_opens_more) {
    for (int tokens = 0; tokens <= TOKENS_FOR_PRIZES; tokens++) {
        Game *game = game_with_tokens(tokens);
        assert_false(try_move(game, NIGHT_CHOOSE_LEVEL, 1) || try_move(game, NIGHT_CHOOSE_CABINET, 2));
        assert_true(try_move(game, NIGHT_START, tokens));
        for (int round = 0; round < NIGHT_ROUNDS; round++) {
            assert_int_equal(clear_round(game) > 0, tokens > 0);
        }
        assert_int_equal(buffs_seconds_left(game) > 0, tokens == TOKENS_FOR_PRIZES);
        assert_exactly(game->state.tallies[TALLY_NIGHTS_WON], 1);
        assert_true(try_move(game, NIGHT_GIVE_UP, 0));
        assert_exactly(game->state.tallies[TALLY_NIGHTS], 1);
        assert_true(try_move(game, NIGHT_CHOOSE_LEVEL, 1) && try_move(game, NIGHT_CHOOSE_CABINET, 2));
        assert_false(try_move(game, NIGHT_CHOOSE_LEVEL, 2));
        free(game);
    }
}

TEST(going_on_risks_only_what_it_has_won) {
    for (int goes_home = 0; goes_home <= 1; goes_home++) {
        Game *game = game_with_tokens(5);
        const Night *night = &game->state.back_room.night;
        const double quote = back_room_quote(game, 5, NIGHT_ROUNDS);
        assert_true(try_move(game, NIGHT_START, 5));
        for (int round = 0; round < NIGHT_ROUNDS + 2; round++) {
            assert_int_equal(clear_round(game) > 0, round < NIGHT_ROUNDS);
            reload(game);
        }
        const double pot = back_room_pot(game);
        assert_close(pot, 3 * back_room_round_pay(game, NIGHT_ROUNDS), 0.001);
        assert_true(goes_home ? try_move(game, NIGHT_GIVE_UP, 0) : try_move(game, NIGHT_LEAVE_SHOP, 0));
        while (night_is_on(night)) {
            assert_true(try_move(game, NIGHT_PULL, 0));
            try_move(game, NIGHT_TAKE, 0);
        }
        assert_exactly(game->state.back_room.paid, quote + (goes_home ? pot : 0));
        const CabinetRecord record = back_room_record(game);
        assert_true(record.nights == 1 && record.wins == 1 && record.best_round == NIGHT_ROUNDS + 2);
        assert_exactly(metric_value(game, (Metric){.kind = METRIC_BEST_ROUND}), NIGHT_ROUNDS + 2);
        assert_exactly(metric_value(game, (Metric){.kind = METRIC_LUCK}), NIGHT_ROUNDS);
        free(game);
    }
}

TEST(at_the_centre_a_token_is_worth_more_seconds_of_income) {
    Game *game = game_with_tokens(5);
    const double at_the_top = back_room_quote(game, 5, NIGHT_ROUNDS) / token_stake(game);
    game->state.depth = world_here(game)->stratum_count;
    assert_close(back_room_quote(game, 5, NIGHT_ROUNDS) / token_stake(game),
                 game->content->night.tuning.deep_pay * at_the_top, 0.001);
    free(game);
}

TEST(the_tokens_keep_their_worth_until_a_sale_and_then_are_worth_no_more_than_new_ones) {
    Game *game = game_with_tokens(5);
    const double first = back_room_quote(game, 5, 1);
    assert_true(try_move(game, NIGHT_START, 5));
    game->state.rigs[0] *= 3;
    games_settle(game);
    assert_exactly(clear_round(game), first);
    game->state.back_room.worth = 1e100;
    sell_claim(game);
    reload(game);
    const double second = back_room_quote(game, 5, 2) - back_room_quote(game, 5, 1);
    assert_exactly(clear_round(game), second);
    free(game);
}

TEST(no_order_of_moves_sales_and_restarts_makes_a_token_or_pays_twice) {
    Game *game = game_with_tokens(MAX_TOKENS);
    const BackRoomState *room = &game->state.back_room;
    Rng rng = rng_seeded(1);
    int rounds = 0;
    for (int step = 0; step < 60000; step++) {
        if (rng_below(&rng, 200) == 0) {
            reload(game);
        } else if (rng_below(&rng, 500) == 0) {
            sell_claim(game);
        }
        const int tokens = game->state.parlour.token_count;
        const int cleared = room->night.cleared;
        const double due = cleared < NIGHT_ROUNDS ? back_room_round_pay(game, cleared) : 0;
        const int move = rng_below(&rng, NIGHT_MOVE_COUNT + 2) - 1;
        const int arguments[] = {0,  0,       0,      0, 0, rng_below(&rng, 40), rng_below(&rng, 3),
                                 -1, INT_MIN, INT_MAX};
        const int argument = arguments[rng_below(&rng, COUNT_OF(arguments))];
        game->state.money = 0;
        const bool done = (move != NIGHT_GIVE_UP || step % 20 == 0) && try_move(game, move, argument);
        assert_int_equal(game->state.parlour.token_count,
                         tokens - (done && move == NIGHT_START ? argument : 0));
        assert_exactly(game->state.money, room->night.cleared > cleared ? due : 0);
        rounds += room->night.cleared > cleared;
    }
    assert_true(rounds > 50);
    free(game);
}

TEST(saved_and_loaded_after_every_move_a_night_goes_the_same_way) {
    Game *games[] = {game_with_tokens(3), game_with_tokens(3)};
    NightBot bots[2] = {{0}};
    while (night_bot_play(games[0], &bots[0], SKILL_CAREFUL)) {
        assert_true(night_bot_play(games[1], &bots[1], SKILL_CAREFUL));
        reload(games[1]);
    }
    assert_true(games[0]->state.back_room.night.cleared > 1);
    assert_exactly(games[1]->state.back_room.night.total_chips, games[0]->state.back_room.night.total_chips);
    assert_exactly(games[1]->state.money, games[0]->state.money);
    free(games[0]);
    free(games[1]);
}

TEST(a_night_goes_on_when_its_charms_rules_and_cabinet_are_gone) {
    Game *game = game_with_tokens(0);
    Night *night = &game->state.back_room.night;
    NightBot bot = {0};
    assert_true(try_move(game, NIGHT_START, 0));
    clear_round(game);
    night->charms[0].charm = 3;
    Bytes text;
    Error error;
    assert_true(save_encode(game, NULL, &text, &error));
    Content *changed = content_load(NULL, &error);
    changed->night.charms[3].entry.id = changed->night.charms[night->shelf[0].charm].entry.id = "gone";
    changed->night.house_rules[night->house_rules[0]].entry.id = changed->night.cabinets[0].entry.id = "gone";
    assert_int_equal(save_decode(text.data, text.size, changed, game, NULL, &error), SAVE_GOOD);
    assert_int_equal(night->charm_count, 0);
    assert_int_equal(night->shelf[0].kind, OFFER_SOLD);
    while (night_bot_play(game, &bot, SKILL_CAREFUL)) {
    }
    assert_exactly(game->state.tallies[TALLY_NIGHTS], 1);
    bytes_free(&text);
    content_free(changed);
    free(game);
}

static Game *spinning_by_itself(Content **content, bool foremen) {
    static const char PERK[] = "{\"perks\": [{\"id\": \"test_spinner\", \"name\": \"Spinner\", \"price\": 1, "
                               "\"effects\": [{\"target\": \"auto_spin\", \"add\": 1}]}]}";
    Error error;
    Game *game = game_with_tokens(8);
    *content = games_content_with("perks.json", PERK, sizeof PERK - 1, &error);
    assert_non_null(*content);
    game->content = *content;
    game->state.perks[(*content)->perk_count - 1] = true;
    game->state.features[FEATURE_FOREMEN] = game->state.foreman_on[FOREMAN_RIGS] = foremen;
    games_settle(game);
    return game;
}

TEST(spare_tokens_pay_their_mean_live_and_away) {
    Content *content = NULL;
    Game *away = spinning_by_itself(&content, false);
    Game *live = games_copy(away);
    const double seconds = 12 * parlour_next_token(away);
    AwayReport report;
    games_report_away(away, seconds, &report);
    games_run_live(live, seconds);
    assert_int_equal(away->state.parlour.token_count, 10);
    assert_exactly(report.activity.winnings, away->activity.winnings);
    assert_exactly(away->activity.winnings, 10 * round(token_mean_prize(away)));
    assert_exactly(live->activity.winnings, away->activity.winnings);
    free(live);
    free(away);
    content_free(content);
}

TEST(foremen_spend_those_winnings_as_soon_however_the_absence_is_split) {
    enum { SECONDS = 20000 };
    Content *content = NULL;
    Game *whole = spinning_by_itself(&content, true);
    Game *split = games_copy(whole);
    away_advance(whole, SECONDS);
    for (int second = 0; second < SECONDS; second++) {
        away_advance(split, 1);
    }
    assert_true(whole->activity.winnings > 0 && whole->activity.foremen_spent > 0);
    assert_close(whole->activity.winnings, split->activity.winnings, 1e-9);
    assert_close(whole->state.tallies[TALLY_EARNED], split->state.tallies[TALLY_EARNED], 1e-6);
    free(whole);
    free(split);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_rounds_pay_as_quoted_and_a_loss_keeps_it),
        cmocka_unit_test(a_token_is_worth_what_the_classic_machine_returns_plain_or_wild),
        cmocka_unit_test(three_tokens_bring_the_prizes_and_a_win_opens_more),
        cmocka_unit_test(going_on_risks_only_what_it_has_won),
        cmocka_unit_test(at_the_centre_a_token_is_worth_more_seconds_of_income),
        cmocka_unit_test(the_tokens_keep_their_worth_until_a_sale_and_then_are_worth_no_more_than_new_ones),
        cmocka_unit_test(no_order_of_moves_sales_and_restarts_makes_a_token_or_pays_twice),
        cmocka_unit_test(saved_and_loaded_after_every_move_a_night_goes_the_same_way),
        cmocka_unit_test(a_night_goes_on_when_its_charms_rules_and_cabinet_are_gone),
        cmocka_unit_test(spare_tokens_pay_their_mean_live_and_away),
        cmocka_unit_test(foremen_spend_those_winnings_as_soon_however_the_absence_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
