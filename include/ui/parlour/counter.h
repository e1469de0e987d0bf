/* The back room's shop. */
#ifndef PAYDIRT_UI_PARLOUR_COUNTER_H
#define PAYDIRT_UI_PARLOUR_COUNTER_H

#include "night/play.h"
#include "night/shop.h"
#include "ui/ui.h"
#include "ui/widgets/list.h"

/* Starts zeroed, and afresh for each visit. */
typedef struct {
    List list;              /* the offers, and then the night's own charms */
    int turns[SHOP_OFFERS]; /* how far the player has stepped through what could give way */
    bool has_bought;
    Wages wages; /* of the round before, where it was watched */
} Counter;

/* The slot of the chosen charm of the night's own, or NIGHT_NONE where an offer is chosen. */
int counter_slot(const Counter *counter);
/* For an offer that is not sold. */
Deal counter_deal(const Counter *counter, const NightContent *content, const Night *night, int offer);
/* Moves the choice off what has just been bought, and forgets what was to give way. */
void counter_after_buying(Counter *counter, const Night *night);
void draw_counter(Ui *ui, Rect body, Counter *counter);

#endif
