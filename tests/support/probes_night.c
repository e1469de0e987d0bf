#include "support/probes.h"

#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "night/shop.h"
#include "support/check.h"
#include "support/games.h"
#include "support/nights.h"

static void play(Game *game, NightMove move, int argument) {
    ASSERT_DONE(game, .kind = COMMAND_NIGHT, .subject = (int)move, .count = argument);
}

static void pull_three(Game *game, Symbol symbol) {
    nights_fill_strip(&game->state.back_room.night, symbol);
    play(game, NIGHT_PULL, 0);
    play(game, NIGHT_TAKE, 0);
}

static double pulls_until_lost(Game *game) {
    int pulls = 0;
    for (; night_is_on(&game->state.back_room.night); pulls++) {
        pull_three(game, SYMBOL_BLANK);
    }
    return pulls;
}

static double charms_that_fit(Game *game) {
    Night *night = &game->state.back_room.night;
    pull_three(game, SYMBOL_SEVEN);
    night->coins = 99;
    for (int i = 0; i < MAX_CHARM_SLOTS; i++) {
        play(game, NIGHT_BUY, deal_pack((Deal){0, 0}));
        play(game, NIGHT_REDRAW, 0);
    }
    return night->charm_count;
}

static double money_from_spare_tokens(Game *game) {
    game->state.parlour.token_count = parlour_token_cap(game);
    game->state.money = 0;
    PARLOUR_SYSTEM.pass_seconds(game, 1e4);
    return game->state.money;
}

double probe_night(Game *game, Target target) {
    if (target == TARGET_AUTO_SPIN) {
        return money_from_spare_tokens(game);
    }
    command_try(game, COMMAND_NIGHT, NIGHT_GIVE_UP, 0);
    play(game, NIGHT_CHOOSE_CABINET, 0);
    game->state.parlour.token_count = 1;
    play(game, NIGHT_START, 1);
    /* With no first charm, which might pay for blanks. */
    game->state.back_room.night.phase = NIGHT_READY;
    switch (target) {
    case TARGET_NIGHT_PAY:
        game->state.money = 0;
        pull_three(game, SYMBOL_SEVEN);
        return game->state.money;
    case TARGET_NIGHT_COINS:
        pull_three(game, SYMBOL_SEVEN);
        return game->state.back_room.night.coins;
    case TARGET_NIGHT_PULLS:
        return pulls_until_lost(game);
    default:
        return charms_that_fit(game);
    }
}
