#include "night/shop.h"

#include "base/common.h"
#include "night/score.h"

#include <math.h>
#include <stddef.h>

/* How often each symbol's stops are on offer, and how many in a row they are. */
static const double SYMBOL_WEIGHTS[SYMBOL_COUNT] = {2, 3, 3, 1.5, 0, 3, 1};
static const int SYMBOL_RUNS[SYMBOL_COUNT] = {1, 2, 2, 3, 3, 2, 3};
static const double RARE_CHANCE = 0.18;
/* A group of lines is not offered a raise while it brings less than this share of the lines' pay. */
static const double LEAST_RAISED_SHARE = 0.15;

static const ShopOffer SOLD = {.kind = OFFER_SOLD, .charm = NIGHT_NONE};

int deal_pack(Deal deal) {
    return deal.target * SHOP_OFFERS + deal.offer;
}

Deal deal_unpack(int argument) {
    return (Deal){argument % SHOP_OFFERS, argument / SHOP_OFFERS};
}

int shop_stops_offered(const ShopOffer *offer) {
    return offer->kind == OFFER_STOPS ? SYMBOL_RUNS[offer->symbol] : offer->kind == OFFER_GILDING;
}

int shop_price(const NightMachine *machine, const ShopOffer *offer) {
    const NightTuning *tuning = &machine->content->tuning;
    const int prices[OFFER_KIND_COUNT] = {[OFFER_STOPS] = tuning->stop_price,
                                          [OFFER_RAISE] = tuning->raise_price,
                                          [OFFER_GILDING] = tuning->gild_price,
                                          [OFFER_PLACE] = tuning->place_price};
    const int price =
        offer->kind == OFFER_CHARM ? machine->content->charms[offer->charm].price : prices[offer->kind];
    return machine->night->phase == NIGHT_CHOOSING
               ? 0
               : int_max(1, price + machine_count(machine, CLAUSE_PRICES, NULL));
}

int shop_redraw_price(const NightMachine *machine) {
    const int first =
        machine->content->tuning.redraw_price + machine_count(machine, CLAUSE_REDRAW_PRICE, NULL);
    return int_max(1, first) + machine->night->redraws;
}

bool shop_has_sold(const Night *night) {
    bool has_sold = false;
    for (int i = 0; i < SHOP_OFFERS; i++) {
        has_sold |= night->shelf[i].kind == OFFER_SOLD;
    }
    return has_sold;
}

int shop_resale(const CharmInfo *charm) {
    return charm->price / 2;
}

bool shop_replaces_charm(const Night *night, const ShopOffer *offer) {
    return offer->kind == OFFER_CHARM && night->charm_count >= night->charm_slots;
}

int shop_targets(const Night *night, const ShopOffer *offer) {
    return shop_stops_offered(offer) > 0       ? NIGHT_STOPS
           : shop_replaces_charm(night, offer) ? night->charm_count
                                               : 1;
}

int shop_cost(const NightMachine *machine, Deal deal) {
    const Night *night = machine->night;
    const ShopOffer *offer = &night->shelf[deal.offer];
    const bool trades_in = shop_replaces_charm(night, offer);
    return shop_price(machine, offer) -
           (trades_in ? shop_resale(night_charm(machine->content, night, deal.target)) : 0);
}

const char *shop_objection(const Night *night, Deal deal) {
    if (deal.offer < 0 || deal.offer >= SHOP_OFFERS || deal.target < 0 || deal.target >= NIGHT_STOPS) {
        return "There is no such offer.";
    }
    const ShopOffer *offer = &night->shelf[deal.offer];
    if (offer->kind == OFFER_SOLD) {
        return "That one is sold.";
    }
    bool changes_nothing = shop_stops_offered(offer) > 0;
    for (int i = 0; i < shop_stops_offered(offer); i++) {
        const Stop stop = night->strip[strip_step(deal.target, i)];
        changes_nothing &= offer->kind == OFFER_GILDING ? stop.gilded : stop.symbol == offer->symbol;
    }
    if (changes_nothing) {
        return "That would change nothing. Choose another place.";
    }
    if (offer->kind == OFFER_RAISE && night->raises[offer->group] >= MOST_RAISES) {
        return "Those lines go no higher.";
    }
    if (offer->kind == OFFER_PLACE && night->charm_slots >= MAX_CHARM_SLOTS) {
        return "The machine has room for no more.";
    }
    return deal.target < shop_targets(night, offer) ? NULL : "There is no such charm to give way.";
}

int shop_best_target(const Night *night, int offer, const double *worths) {
    const ShopOffer *wares = &night->shelf[offer];
    int best = 0;
    double least_loss = INFINITY;
    for (int target = 0; target < NIGHT_STOPS; target++) {
        double loss = 0;
        for (int i = 0; i < shop_stops_offered(wares); i++) {
            loss += worths[strip_step(target, i)] * (wares->kind == OFFER_GILDING ? -1 : 1);
        }
        if (loss < least_loss && shop_objection(night, (Deal){offer, target}) == NULL) {
            best = target;
            least_loss = loss;
        }
    }
    return best;
}

int shop_first_target(const Night *night, int offer) {
    static const int KEEPING[SYMBOL_COUNT] = {9, 4, 3, 2, 1, 3, 0};
    const ShopOffer *wares = &night->shelf[offer];
    double worths[NIGHT_STOPS];
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        const Symbol symbol = night->strip[stop].symbol;
        worths[stop] =
            KEEPING[wares->kind == OFFER_STOPS && symbol == wares->symbol ? SYMBOL_DIAMOND : symbol];
    }
    return shop_best_target(night, offer, worths);
}

/* Those that add stand best at the top, and those that only multiply below them. */
static int rank(const NightContent *content, int charm) {
    const ClauseList clauses = content->charms[charm].clauses;
    const bool multiplies = clauses_have(clauses, CLAUSE_TIMES) || clauses_have(clauses, CLAUSE_POWER);
    return clauses_copy(clauses) ? 4 : clauses_have(clauses, CLAUSE_ADD) ? multiplies : multiplies ? 3 : 2;
}

/* The usual order is no decision, so the player is left only the exceptions to find. */
static void insert_charm(const NightContent *content, Night *night, int charm) {
    int slot = night->charm_count++;
    for (; slot > 0 && rank(content, night->charms[slot - 1].charm) >= rank(content, charm); slot--) {
        night->charms[slot] = night->charms[slot - 1];
    }
    night->charms[slot] = (OwnedCharm){charm, 0};
}

void shop_fit(const NightContent *content, Night *night, Deal deal) {
    ShopOffer *offer = &night->shelf[deal.offer];
    if (offer->kind == OFFER_STOPS) {
        for (int i = 0; i < shop_stops_offered(offer); i++) {
            night->strip[strip_step(deal.target, i)].symbol = offer->symbol;
        }
    } else if (offer->kind == OFFER_GILDING) {
        night->strip[deal.target].gilded = true;
    } else if (offer->kind == OFFER_RAISE) {
        night->raises[offer->group]++;
    } else if (offer->kind == OFFER_PLACE) {
        night->charm_slots++;
        night->bought_place = true;
    } else {
        if (shop_replaces_charm(night, offer)) {
            night_drop_charm(night, deal.target);
        }
        insert_charm(content, night, offer->charm);
    }
    *offer = SOLD;
}

static int draw_by_weight(Rng *rng, const double *weights, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    double roll = rng_unit(rng) * total;
    int chosen = 0;
    for (int i = 0; i < count && roll >= 0; i++) {
        chosen = weights[i] > 0 ? i : chosen;
        roll -= weights[i];
    }
    return chosen;
}

static bool has_something_to_copy(const NightContent *content, const Night *night) {
    for (int slot = 0; slot < night->charm_count; slot++) {
        const ClauseList clauses = night_charm(content, night, slot)->clauses;
        for (int i = 0; i < clauses.count; i++) {
            if (clauses.rows[i].kind < CLAUSE_COPY) {
                return true;
            }
        }
    }
    return false;
}

/* A first charm for cherries is no offer where the strip has none. */
static bool helps_at_once(const NightContent *content, const Night *night, int charm) {
    Night fitted = *night;
    fitted.charms[fitted.charm_count++].charm = charm;
    const NightMachine with = machine_of(content, &fitted);
    const NightMachine without = machine_of(content, night);
    return night_odds(&with, FIRST_SPIN).mean > night_odds(&without, FIRST_SPIN).mean;
}

static bool can_offer(const NightContent *content, const Night *night, int charm, CharmSort sort) {
    const CharmInfo *info = &content->charms[charm];
    bool can = (info->sort == sort || (info->sort == SORT_STARTER && sort == SORT_COMMON)) &&
               !night->withheld[charm] && !night_owns(night, charm) &&
               (!clauses_copy(info->clauses) || has_something_to_copy(content, night));
    for (const ShopOffer *other = night->shelf; can && other < night->shelf + SHOP_OFFERS; other++) {
        can = other->kind != OFFER_CHARM ||
              (other->charm != charm &&
               (sort != SORT_STARTER || content->charms[other->charm].suit != info->suit));
    }
    return can && (sort != SORT_STARTER || helps_at_once(content, night, charm));
}

/* Every charm draws a lot, so that owning one changes no offer but that one. Those of the preferred suits
 * beat all others. */
static ShopOffer draw_charm(const NightContent *content, const Night *night, Rng *rng, CharmSort sort,
                            BitSet preferred) {
    ShopOffer offer = SOLD;
    double highest = 0;
    for (int charm = 0; charm < content->charm_count; charm++) {
        const double lot = rng_unit(rng) + set_has(preferred, (int)content->charms[charm].suit);
        if (lot >= highest && can_offer(content, night, charm, sort)) {
            offer = (ShopOffer){.kind = OFFER_CHARM, .charm = charm};
            highest = lot;
        }
    }
    return offer;
}

static ShopOffer draw_raise(const NightContent *content, const Night *night, Rng *rng) {
    const NightMachine machine = machine_of(content, night);
    const NightOdds odds = night_odds(&machine, FIRST_SPIN);
    double pay[LINE_GROUP_COUNT] = {0};
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        pay[line_group(line)] += odds.lines[line] * machine.prizes[line];
    }
    const double least = LEAST_RAISED_SHARE * (pay[0] + pay[1] + pay[2]);
    for (LineGroup group = 0; group < LINE_GROUP_COUNT; group++) {
        pay[group] = pay[group] >= least ? pay[group] : 0;
    }
    return (ShopOffer){.kind = OFFER_RAISE,
                       .group = (LineGroup)draw_by_weight(rng, pay, LINE_GROUP_COUNT),
                       .charm = NIGHT_NONE};
}

static void clear_shelf(Night *night) {
    for (int i = 0; i < SHOP_OFFERS; i++) {
        night->shelf[i] = SOLD;
    }
}

/* Three charms, of which the first goes with one that is owned, new stops, and a gilding or a raise. The last
 * offer is a place for a charm, or once that is bought, whichever of the last two was left out. */
void shop_stock(const NightContent *content, Night *night) {
    enum { CHARM_OFFERS = 3 };
    Rng rng = night_draw(night, DRAW_SHELF, night->redraws);
    ShopOffer *shelf = night->shelf;
    BitSet suits = 0;
    for (int slot = 0; slot < night->charm_count; slot++) {
        suits |= set_of((int)night_charm(content, night, slot)->suit);
    }
    clear_shelf(night);
    for (int i = 0; i < CHARM_OFFERS; i++) {
        const CharmSort sort = rng_unit(&rng) < RARE_CHANCE && i > 0 ? SORT_RARE : SORT_COMMON;
        shelf[i] = draw_charm(content, night, &rng, sort, i == 0 ? suits : 0);
    }
    const Symbol symbol = (Symbol)draw_by_weight(&rng, SYMBOL_WEIGHTS, SYMBOL_COUNT);
    const ShopOffer fittings[] = {{.kind = OFFER_GILDING, .charm = NIGHT_NONE},
                                  draw_raise(content, night, &rng)};
    const int fitting = rng_below(&rng, COUNT_OF(fittings));
    const bool has_place = !night->bought_place && night->charm_slots < MAX_CHARM_SLOTS;
    shelf[CHARM_OFFERS] = (ShopOffer){.kind = OFFER_STOPS, .symbol = symbol, .charm = NIGHT_NONE};
    shelf[CHARM_OFFERS + 1] = fittings[fitting];
    shelf[CHARM_OFFERS + 2] =
        has_place ? (ShopOffer){.kind = OFFER_PLACE, .charm = NIGHT_NONE} : fittings[1 - fitting];
}

bool shop_stock_starters(const NightContent *content, Night *night) {
    Rng rng = night_draw(night, DRAW_SHELF, 0);
    clear_shelf(night);
    for (int i = 0; i < STARTER_OFFERS; i++) {
        night->shelf[i] = draw_charm(content, night, &rng, SORT_STARTER, 0);
    }
    return night->shelf[0].kind == OFFER_CHARM;
}
