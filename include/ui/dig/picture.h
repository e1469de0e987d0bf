/* Draws a section of the dig and its effects. */
#ifndef PAYDIRT_UI_DIG_PICTURE_H
#define PAYDIRT_UI_DIG_PICTURE_H

#include "ui/dig/effects.h"

/* All of a board that has been placed, with whatever is moving in it. */
void dig_picture_draw(Ui *ui, const DigEffects *effects, DigBoard *board, int beat);

#endif
