/* The panels around the classic machine: its pay table and odds, and the player's own record. */
#ifndef PAYDIRT_UI_PARLOUR_CLASSIC_PANELS_H
#define PAYDIRT_UI_PARLOUR_CLASSIC_PANELS_H

#include "ui/ui.h"

/* What the panels show, which lags behind the game while reels turn. */
typedef struct {
    ParlourState parlour;
    double spins, wins;
} SpinRecord;

enum { PAY_TABLE_ROWS = 19 };

void draw_pay_table(Ui *ui, Rect rect, const SlotOdds *odds, double stake, PayLine lit);
void draw_spin_record(Ui *ui, Rect rect, const SlotOdds *odds, const SpinRecord *record);

#endif
