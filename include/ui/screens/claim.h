/* The claim screen's pages. */
#ifndef PAYDIRT_UI_SCREENS_CLAIM_H
#define PAYDIRT_UI_SCREENS_CLAIM_H

#include "ui/ui.h"

extern const View PERKS_PAGE;
extern const View FOREMEN_PAGE;
extern const View HARD_CLAIMS_PAGE;

/* Asks whether to sell the claim, and to go on with `hard_claim` or NONE. */
void claim_ask_to_sell(Ui *ui, int hard_claim);
bool perk_is_affordable(Ui *ui);

#endif
