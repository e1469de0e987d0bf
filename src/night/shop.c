#include "night/shop.h"

#include "base/common.h"
#include "night/score.h"

#include <stddef.h>

/* Of the stops on offer. */
static const double SYMBOL_WEIGHTS[SYMBOL_COUNT] = {2, 3, 3, 2, 2, 3, 1.5};

int deal_pack(Deal deal) {
    return deal.giving_way * SHOP_OFFERS + deal.offer;
}

Deal deal_unpack(int argument) {
    return (Deal){argument % SHOP_OFFERS, argument / SHOP_OFFERS};
}

int shop_stops_offered(Symbol symbol) {
    return symbol == SYMBOL_DIAMOND ? 1 : symbol == SYMBOL_BLANK ? 3 : 2;
}

int shop_price(const NightMachine *machine, const ShopOffer *offer) {
    const NightContent *content = machine->content;
    const int price = offer->kind == OFFER_CHARM   ? content->charms[offer->charm].price
                      : offer->kind == OFFER_STOPS ? content->tuning.stop_price
                                                   : content->tuning.raise_price;
    return int_max(1, price + machine_count(machine, CLAUSE_PRICES));
}

int shop_redraw_price(const NightMachine *machine) {
    const int first = machine->content->tuning.redraw_price + machine_count(machine, CLAUSE_REDRAW_PRICE);
    return int_max(1, first) + machine->night->redraws;
}

int shop_resale(const NightContent *content, int charm) {
    return content->charms[charm].price / 2;
}

bool shop_displaces(const Night *night, const ShopOffer *offer) {
    return offer->kind == OFFER_STOPS ||
           (offer->kind == OFFER_CHARM && night->charm_count >= night->charm_slots);
}

int shop_cost(const NightMachine *machine, Deal deal) {
    const Night *night = machine->night;
    const ShopOffer *offer = &night->offers[deal.offer];
    const bool trades_in = offer->kind == OFFER_CHARM && shop_displaces(night, offer);
    const int resale = trades_in ? shop_resale(machine->content, night->charms[deal.giving_way].charm) : 0;
    return int_max(0, shop_price(machine, offer) - resale);
}

const char *shop_objection(const Night *night, Deal deal) {
    if (deal.offer < 0 || deal.offer >= SHOP_OFFERS || deal.giving_way < 0) {
        return "There is no such offer.";
    }
    const ShopOffer *offer = &night->offers[deal.offer];
    if (offer->kind == OFFER_SOLD) {
        return "That one is sold.";
    }
    if (offer->kind == OFFER_STOPS) {
        const bool can_give = deal.giving_way < SYMBOL_COUNT && deal.giving_way != (int)offer->symbol &&
                              night->stops[deal.giving_way] > 0;
        return can_give ? NULL : "Choose other stops to give way.";
    }
    if (offer->kind == OFFER_RAISE && night->raises[offer->line] >= MOST_RAISES) {
        return "That line goes no higher.";
    }
    const int choices = shop_displaces(night, offer) ? night->charm_count : 1;
    return deal.giving_way < choices ? NULL : "There is no such charm to give way.";
}

void shop_fit(Night *night, Deal deal) {
    ShopOffer *offer = &night->offers[deal.offer];
    if (offer->kind == OFFER_STOPS) {
        night_change_stops(night, (Symbol)deal.giving_way, offer->symbol, shop_stops_offered(offer->symbol));
    } else if (offer->kind == OFFER_RAISE) {
        night->raises[offer->line]++;
    } else {
        const int slot = shop_displaces(night, offer) ? deal.giving_way : night->charm_count++;
        night->charms[slot] = (OwnedCharm){offer->charm, 0};
    }
    *offer = (ShopOffer){.kind = OFFER_SOLD, .charm = NIGHT_NONE};
}

/* Draws one by weight and takes it out, so that no shelf has it twice. NIGHT_NONE where none is left. */
static int take_one(Rng *rng, double *weights, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    double roll = rng_unit(rng) * total;
    int chosen = NIGHT_NONE;
    for (int i = 0; i < count && roll >= 0; i++) {
        chosen = weights[i] > 0 ? i : chosen;
        roll -= weights[i];
    }
    if (chosen != NIGHT_NONE) {
        weights[chosen] = 0;
    }
    return chosen;
}

/* Two charms, new stops and a raise, and one more of any kind. */
void shop_stock(const NightContent *content, Night *night) {
    Rng rng = night_draw(night);
    double charms[MAX_CHARMS];
    double symbols[SYMBOL_COUNT];
    double lines[PAY_LINE_COUNT];
    NightMachine machine;
    machine_build(&machine, content, night);
    const NightOdds odds = night_odds(&machine);
    for (int charm = 0; charm < content->charm_count; charm++) {
        charms[charm] = !night->withheld[charm] && !night_owns(night, charm);
    }
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        symbols[symbol] = night->stops[symbol] < NIGHT_STOPS ? SYMBOL_WEIGHTS[symbol] : 0;
    }
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        /* By what the line pays on average, so that few raises are of no use. */
        lines[line] = odds.lines[line] * machine.prizes[line] + 1e-9;
    }
    static const OfferKind THIRD[] = {OFFER_CHARM, OFFER_CHARM, OFFER_STOPS, OFFER_STOPS};
    const OfferKind kinds[SHOP_OFFERS] = {OFFER_CHARM, OFFER_CHARM, THIRD[rng_below(&rng, COUNT_OF(THIRD))],
                                          OFFER_STOPS, OFFER_RAISE};
    for (int i = 0; i < SHOP_OFFERS; i++) {
        ShopOffer *offer = &night->offers[i];
        *offer = (ShopOffer){.kind = kinds[i], .charm = NIGHT_NONE};
        if (offer->kind == OFFER_CHARM) {
            offer->charm = take_one(&rng, charms, content->charm_count);
            offer->kind = offer->charm != NIGHT_NONE ? OFFER_CHARM : OFFER_STOPS;
        }
        if (offer->kind == OFFER_STOPS) {
            offer->symbol = (Symbol)take_one(&rng, symbols, SYMBOL_COUNT);
        } else if (offer->kind == OFFER_RAISE) {
            offer->line = (PayLine)take_one(&rng, lines, PAY_LINE_COUNT);
        }
    }
}
