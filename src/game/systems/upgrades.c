#include "game/systems/upgrades.h"

#include "base/amount.h"
#include "game/rates/rates.h"
#include "game/systems/ore.h"

#include <math.h>

/* An upgrade shows once the claim has earned this share of its price. */
static const double IN_SIGHT = 0.04;

double upgrade_price(const Game *game, int upgrade) {
    return amount_times(game->content->upgrades[upgrade].price, game_rule(game, TARGET_UPGRADE_PRICE));
}

bool upgrade_is_for_sale(const Game *game, int upgrade) {
    return !game->state.upgrades[upgrade] && game->state.features[FEATURE_UPGRADES] &&
           condition_holds(game, &game->content->upgrades[upgrade].needs);
}

bool upgrade_is_offered(const Game *game, int upgrade) {
    return upgrade_is_for_sale(game, upgrade) &&
           fmax(game->state.claim_earned, game->state.money) >= upgrade_price(game, upgrade) * IN_SIGHT;
}

double upgrade_gain(const Game *game, int upgrade) {
    const Production after = production_with_effects(game, game->content->upgrades[upgrade].effects);
    return amount_clamp(after.income - game->rates.steady.income);
}

static int choose_affordable(const Game *game, int *chosen, double *price) {
    int count = 0;
    *price = 0;
    for (int i = 0; i < game->content->upgrade_count; i++) {
        if (upgrade_is_for_sale(game, i) &&
            amount_covers(game->state.money, *price + upgrade_price(game, i))) {
            *price += upgrade_price(game, i);
            chosen[count++] = i;
        }
    }
    return count;
}

int upgrades_affordable(const Game *game, double *price) {
    int chosen[MAX_UPGRADES];
    double unwanted = 0;
    return choose_affordable(game, chosen, price != NULL ? price : &unwanted);
}

int upgrade_with_cart(const Content *content) {
    for (int i = 0; i < content->upgrade_count; i++) {
        if (effects_touch(content->upgrades[i].effects, TARGET_CART)) {
            return i;
        }
    }
    return NONE;
}

static Verdict upgrade_check_buy(const Game *game, Command command) {
    const int upgrade = command.subject;
    if (upgrade < 0 || upgrade >= game->content->upgrade_count) {
        return verdict_refuse("There is no such upgrade.");
    }
    if (!upgrade_is_for_sale(game, upgrade)) {
        return verdict_refuse(game->state.upgrades[upgrade] ? "You have it already."
                                                            : "It is not on offer yet.");
    }
    return verdict_at_price(game, price_in_money(upgrade_price(game, upgrade)));
}

/* A new cart takes what is lying about as its first load. */
static void put_to_work(Game *game) {
    const bool had_cart = game_allows(game, TARGET_CART);
    game_refresh(game);
    if (!had_cart && game_allows(game, TARGET_CART)) {
        ore_sell_stock(game);
    }
}

static void upgrade_buy(Game *game, Command command) {
    game->state.upgrades[command.subject] = true;
    put_to_work(game);
}

static Verdict upgrade_check_buy_all(const Game *game, Command command) {
    (void)command;
    return verdict_require(upgrades_affordable(game, NULL) > 0, "No upgrade is within your means.");
}

/* It takes its own price, since the choice depends on the money in hand. */
static void upgrade_buy_all(Game *game, Command command) {
    (void)command;
    int chosen[MAX_UPGRADES];
    double price = 0;
    for (int i = 0, count = choose_affordable(game, chosen, &price); i < count; i++) {
        game->state.upgrades[chosen[i]] = true;
    }
    price_pay(game, price_in_money(price));
    put_to_work(game);
}

const System UPGRADES_SYSTEM = {
    .commands = {{COMMAND_BUY_UPGRADE, upgrade_check_buy, upgrade_buy},
                 {COMMAND_BUY_ALL_UPGRADES, upgrade_check_buy_all, upgrade_buy_all}}};
