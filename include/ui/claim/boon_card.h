/* A charter or a curio, as a card to choose from. */
#ifndef PAYDIRT_UI_CLAIM_BOON_CARD_H
#define PAYDIRT_UI_CLAIM_BOON_CARD_H

#include "ui/ui.h"

Style family_style(Family family);
/* What it gives, and then what it costs. */
void draw_boon_terms(Ui *ui, Rect *area, const BoonInfo *boon);

typedef struct {
    const BoonInfo *boon;
    int *choice; /* a click stores `index` here */
    int index;
    const char *button; /* Enter's */
    const char *note;   /* a line above the button, or "" */
} BoonCard;

/* The compact view has room for the chosen card alone, under a row of their names. */
void draw_boon_choice(Ui *ui, Rect area, const BoonCard *cards, int count);

#endif
