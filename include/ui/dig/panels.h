/* The panels of the dig: the lamps, the veins to find, the cart that they fill, and the tally at the end. */
#ifndef PAYDIRT_UI_DIG_PANELS_H
#define PAYDIRT_UI_DIG_PANELS_H

#include "ui/dig/board.h"

enum { PANELS_LEAST_WIDTH = 21, PANELS_MOST_WIDTH = 30, BRIEF_PANEL_WIDTH = 5 };

/* `haul` is the money that the section has paid since the player came to it. */
void panels_draw(Ui *ui, const DigBoard *board, Rect rect, double haul);
/* A narrow strip for the compact view. */
void panels_draw_brief(const DigBoard *board, Rect rect);
/* "☼☼·": a glyph for each lamp, lit or out. */
void panels_draw_lamps(Canvas *canvas, Rect *line, int lamps);

#endif
