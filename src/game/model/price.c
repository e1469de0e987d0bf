#include "game/model/price.h"

#include "base/amount.h"
#include "game/model/queries.h"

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
    case CURRENCY_TOKENS:
        return game->state.parlour.token_count;
    case CURRENCY_DEEDS:
        return game->state.travels.deeds;
    case CURRENCY_NONE:
        break;
    }
    return 0;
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
    case CURRENCY_TOKENS:
        state->parlour.token_count -= (int)price.amount;
        break;
    case CURRENCY_DEEDS:
        amount_add(&state->travels.deeds, -price.amount);
        break;
    case CURRENCY_NONE:
        break;
    }
}

Verdict verdict_allow(void) {
    return (Verdict){.allowed = true};
}

Verdict verdict_refuse(const char *reason) {
    return (Verdict){.reason = reason};
}

Verdict verdict_require(bool holds, const char *reason) {
    return verdict_unless(holds ? NULL : reason);
}

Verdict verdict_unless(const char *objection) {
    return (Verdict){.allowed = objection == NULL, .reason = objection};
}

Verdict verdict_at_price(const Game *game, Price price) {
    static const char *const SHORTAGES[] = {
        [CURRENCY_NONE] = "It is not for sale.",      [CURRENCY_MONEY] = "Not enough money.",
        [CURRENCY_ORE] = "Not enough ore.",           [CURRENCY_RENOWN] = "Not enough renown.",
        [CURRENCY_CRYSTALS] = "Not enough crystals.", [CURRENCY_TOKENS] = "Not enough tokens.",
        [CURRENCY_DEEDS] = "Not enough deeds."};
    if (amount_covers(price_balance(game, price), price.amount)) {
        return (Verdict){.allowed = true, .price = price};
    }
    return (Verdict){.too_dear = true, .reason = SHORTAGES[price.currency], .price = price};
}

Verdict verdict_for_member(const Game *game, int recruit) {
    return verdict_require(roster_has(game, recruit), "They are not in the crew.");
}
