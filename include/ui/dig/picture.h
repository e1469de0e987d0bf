/* Draws a section of the dig and its effects. */
#ifndef PAYDIRT_UI_DIG_PICTURE_H
#define PAYDIRT_UI_DIG_PICTURE_H

#include "ui/dig/effects.h"

/* All of the section, with whatever is moving in it. */
void picture_draw_board(Ui *ui, const DigEffects *effects, Board *board, int aim, int beat);
void picture_draw_calls(Ui *ui, const DigEffects *effects, const Board *board);

#endif
