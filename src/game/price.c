#include "game/price.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/economy/claim.h"
#include "game/economy/ore.h"

#include <math.h>

Price price_in_money(double amount) {
    return (Price){.currency = CURRENCY_MONEY, .amount = amount_clamp(amount)};
}

double price_balance(const Game *game, Price price) {
    switch (price.currency) {
    case CURRENCY_MONEY:
        return game->state.money;
    case CURRENCY_ORE:
        return game->state.ores[price.ore].stock;
    case CURRENCY_RENOWN:
        return renown_unspent(game);
    case CURRENCY_CRYSTALS:
        return game->state.crew.crystals;
    case CURRENCY_SCRAP:
        return game->state.crew.scrap;
    default:
        return 0;
    }
}

double price_wait(const Game *game, Price price) {
    if (price.amount >= AMOUNT_MAX) {
        return INFINITY;
    }
    const double missing = price.amount - price_balance(game, price);
    if (missing <= 0) {
        return 0;
    }
    if (price.currency == CURRENCY_ORE) {
        return ore_wait_for_stock(game, price.ore, price.amount);
    }
    return price.currency == CURRENCY_MONEY ? ore_wait_for_money(game, missing) : INFINITY;
}

void price_pay(Game *game, Price price) {
    GameState *state = &game->state;
    switch (price.currency) {
    case CURRENCY_MONEY:
        amount_add(&state->money, -price.amount);
        break;
    case CURRENCY_ORE:
        amount_add(&state->ores[price.ore].stock, -price.amount);
        break;
    case CURRENCY_RENOWN:
        amount_add(&state->renown_spent, price.amount);
        break;
    case CURRENCY_CRYSTALS:
        amount_add(&state->crew.crystals, -price.amount);
        break;
    case CURRENCY_SCRAP:
        amount_add(&state->crew.scrap, -price.amount);
        break;
    default:
        break;
    }
}

void price_describe(const Game *game, Price price, char *text, size_t size) {
    const Label amount = format_amount(price.amount, game->state.settings.notation);
    switch (price.currency) {
    case CURRENCY_MONEY:
        text_format(text, size, "$%s", amount.text);
        break;
    case CURRENCY_ORE:
        text_format(text, size, "%s %s", amount.text, game->content->ores[price.ore].entry.name);
        break;
    case CURRENCY_RENOWN:
        text_format(text, size, "%s renown", amount.text);
        break;
    case CURRENCY_CRYSTALS:
        text_format(text, size, "%s crystal%s", amount.text, price.amount == 1 ? "" : "s");
        break;
    case CURRENCY_SCRAP:
        text_format(text, size, "%s scrap", amount.text);
        break;
    default:
        text_copy(text, size, "free");
    }
}

Verdict verdict_allow(void) {
    return (Verdict){.allowed = true};
}

Verdict verdict_refuse(const char *reason) {
    return (Verdict){.reason = reason};
}

Verdict verdict_at_price(const Game *game, Price price) {
    static const char *const SHORTAGES[] = {
        [CURRENCY_MONEY] = "Not enough money.",   [CURRENCY_ORE] = "Not enough ore.",
        [CURRENCY_RENOWN] = "Not enough renown.", [CURRENCY_CRYSTALS] = "Not enough crystals.",
        [CURRENCY_SCRAP] = "Not enough scrap.",
    };
    if (amount_covers(price_balance(game, price), price.amount)) {
        return (Verdict){.allowed = true, .price = price};
    }
    return (Verdict){.too_dear = true, .reason = SHORTAGES[price.currency], .price = price};
}
