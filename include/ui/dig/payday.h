/* The tally that lies over a swept section: what it paid, and what comes next. */
#ifndef PAYDIRT_UI_DIG_PAYDAY_H
#define PAYDIRT_UI_DIG_PAYDAY_H

#include "ui/dig/board.h"

/* What a section has paid since the player came to it. */
typedef struct {
    double haul;          /* money */
    double factor_before; /* that veins multiplied income by */
} DigTakings;

void payday_draw(Ui *ui, const DigBoard *board, Rect view, DigTakings takings);

#endif
