/* The back room's shop, and the choice of a night's first charm. */
#ifndef PAYDIRT_UI_PARLOUR_SHOP_H
#define PAYDIRT_UI_PARLOUR_SHOP_H

#include "night/outlook.h"
#include "night/shop.h"
#include "ui/ui.h"
#include "ui/widgets/list.h"

/* Starts zeroed, and afresh for each visit. */
typedef struct {
    List list;              /* the offers, and then the night's own charms */
    BitSet placed;          /* the offers whose target the player has been shown, or has moved */
    int turns[SHOP_OFFERS]; /* how far each target has been moved */
    int wages;              /* of the round before, where it was watched */
} ShopVisit;

/* The chance to clear the next round, worked out between frames. Starts zeroed. */
typedef struct {
    bool asked; /* It takes the suspense out of a round, so it shows only for a player who wants it. */
    unsigned char night[sizeof(Night)]; /* that it is for, byte for byte */
    Outlook *outlook;                   /* while it is being worked out. The owner destroys it */
    OutlookState state;
    double chance;
} RoundChance;

/* The slot of the chosen charm of the night's own, or NIGHT_NONE where an offer is chosen. */
int visit_slot(const ShopVisit *visit);
/* The offer with the target that the player has chosen for it. */
Deal visit_deal(const Ui *ui, const ShopVisit *visit, int offer);
Pace chance_update(const Ui *ui, RoundChance *chance);
void draw_shop(Ui *ui, Rect body, ShopVisit *visit, const RoundChance *chance);
void draw_starters(Ui *ui, Rect body, List *cards);

#endif
