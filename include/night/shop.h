/* The shop between rounds. Its prices are in the night's coins. */
#ifndef PAYDIRT_NIGHT_SHOP_H
#define PAYDIRT_NIGHT_SHOP_H

#include "night/machine.h"

/* An offer, and what gives way to it: a Symbol for new stops, or a slot for a charm that finds none free. */
typedef struct {
    int offer;
    int giving_way;
} Deal;

/* As one number, for the argument of a move. */
int deal_pack(Deal deal);
Deal deal_unpack(int argument);

/* How many stops an offer of this symbol changes, where as many can give way. */
int shop_stops_offered(Symbol symbol);
int shop_price(const NightMachine *machine, const ShopOffer *offer);
/* Each costs a coin more than the last in the same shop. */
int shop_redraw_price(const NightMachine *machine);
int shop_resale(const NightContent *content, int charm);
/* Whether the offer leaves a choice of what gives way. */
bool shop_displaces(const Night *night, const ShopOffer *offer);
/* The price, less what a charm that gives way sells for. */
int shop_cost(const NightMachine *machine, Deal deal);

/* Why the deal makes no sense whatever its price, or NULL. */
const char *shop_objection(const Night *night, Deal deal);
/* Changes the machine as the deal would, and charges nothing. */
void shop_fit(Night *night, Deal deal);
void shop_stock(const NightContent *content, Night *night);

#endif
