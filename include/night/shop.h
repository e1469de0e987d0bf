/* The shop between rounds, and the choice of a first charm. Prices are in the night's coins. */
#ifndef PAYDIRT_NIGHT_SHOP_H
#define PAYDIRT_NIGHT_SHOP_H

#include "night/machine.h"

/* An offer, and where it goes: a place on the strip, or the slot of a charm that must give way. Else 0. */
typedef struct {
    int offer;
    int target;
} Deal;

/* A deal as one number, for the argument of a move. */
int deal_pack(Deal deal);
Deal deal_unpack(int argument);

/* How many stops in a row the offer changes or gilds. */
int shop_stops_offered(const ShopOffer *offer);
int shop_price(const NightMachine *machine, const ShopOffer *offer);
/* Each redraw costs a coin more than the last in the same shop. */
int shop_redraw_price(const NightMachine *machine);
bool shop_has_sold(const Night *night);
int shop_resale(const CharmInfo *charm);
/* Whether the offer is a charm that finds no slot free. */
bool shop_replaces_charm(const Night *night, const ShopOffer *offer);
/* Among how many stops or charms the offer's target is chosen. */
int shop_targets(const Night *night, const ShopOffer *offer);
/* The price, less what a charm that gives way sells for. */
int shop_cost(const NightMachine *machine, Deal deal);
/* The target that loses least, given the worth of each stop: the worst stops give way, or the best is gilded.
 */
int shop_best_target(const Night *night, int offer, const double *worths);
/* The target that the shop suggests, by a rule of thumb for each symbol's worth. */
int shop_first_target(const Night *night, int offer);

/* Why the deal makes no sense whatever its price, or NULL. */
const char *shop_objection(const Night *night, Deal deal);
/* Changes the machine as the deal would, and charges nothing. */
void shop_fit(const NightContent *content, Night *night, Deal deal);
void shop_stock(const NightContent *content, Night *night);
/* Offers first charms of different suits. Returns false where the content has none. */
bool shop_stock_starters(const NightContent *content, Night *night);

#endif
