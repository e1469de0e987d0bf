/* A charter, as a card to choose from. */
#ifndef PAYDIRT_UI_CLAIM_CHARTER_CARD_H
#define PAYDIRT_UI_CLAIM_CHARTER_CARD_H

#include "ui/ui.h"

Style emblem_style(Emblem emblem);
/* What it gives, and then what it costs. */
void draw_charter_terms(Ui *ui, Rect *area, const CharterInfo *charter);

typedef struct {
    const CharterInfo *charter;
    int *choice; /* a click stores `index` here */
    int index;
    const char *button; /* Enter's */
    const char *note;   /* a line above the button, or "" */
} CharterCard;

/* The compact view has room for the chosen card alone, under a row of their names. */
void draw_charter_choice(Ui *ui, Rect area, const CharterCard *cards, int count);

#endif
