/* The chance to clear the next round, worked out between frames while the player shops. */
#ifndef PAYDIRT_UI_PARLOUR_CHANCE_H
#define PAYDIRT_UI_PARLOUR_CHANCE_H

#include "night/outlook.h"
#include "ui/ui.h"

/* Starts zeroed. Its owner destroys `outlook`. */
typedef struct {
    unsigned char night[sizeof(Night)]; /* that it is for, byte for byte */
    Outlook *outlook;                   /* while it is being worked out */
    OutlookState state;
    double chance;
} RoundChance;

Pace chance_update(RoundChance *chance, const NightContent *content, const Night *night);
void draw_chance(Ui *ui, Rect row, const RoundChance *chance);

#endif
