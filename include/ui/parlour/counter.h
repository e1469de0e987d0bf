/* The back room's shop. */
#ifndef PAYDIRT_UI_PARLOUR_COUNTER_H
#define PAYDIRT_UI_PARLOUR_COUNTER_H

#include "night/play.h"
#include "night/shop.h"
#include "ui/parlour/chance.h"
#include "ui/widgets/list.h"

/* Starts zeroed, and afresh for each visit. */
typedef struct {
    List list;              /* the offers, and then the night's own charms */
    int turns[SHOP_OFFERS]; /* how far the player has moved each offer's target */
    bool has_bought;
    Wages wages; /* of the round before, where it was watched */
} Counter;

/* The slot of the chosen charm of the night's own, or NIGHT_NONE where an offer is chosen. */
int counter_slot(const Counter *counter);
/* Among how many places or charms the player can choose the offer's target. */
int counter_targets(const NightContent *content, const Night *night, int offer);
Deal counter_deal(const Counter *counter, const NightContent *content, const Night *night, int offer);
void draw_counter(Ui *ui, Rect body, Counter *counter, const RoundChance *chance);

#endif
