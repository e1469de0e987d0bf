/* The steps of a sale that the Claim screen's other pages share. */
#ifndef PAYDIRT_UI_CLAIM_SALE_H
#define PAYDIRT_UI_CLAIM_SALE_H

#include "ui/ui.h"

/* Saves the claim that has just begun, and goes to its charter, or else to the mine. */
void claim_show_new(Ui *ui);

/* From a sale until its charter is signed, the pages that spend its gains lead on to the charter. */
bool claim_is_at_sale(Ui *ui);
void claim_show_charter(Ui *ui);
void draw_charter_button(Ui *ui, Rect edge, bool ready);

#define CHARTER_ACTION                                                                                   \
    {                                                                                                    \
        .key = 'c', .hint = "charter", .help = "Go on to choose the charter", .run = claim_show_charter, \
        .applies = claim_is_at_sale                                                                      \
    }

#endif
