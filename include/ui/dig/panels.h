/* The panels beside the dig: the lamps, the veins to find, and what the section earns. */
#ifndef PAYDIRT_UI_DIG_PANELS_H
#define PAYDIRT_UI_DIG_PANELS_H

#include "ui/dig/board.h"

enum { PANELS_LEAST_WIDTH = 21, PANELS_MOST_WIDTH = 30, BRIEF_PANEL_WIDTH = 5 };

/* Returns the room that is left below, where the dig is played on its own and so earns nothing. */
Rect panels_draw(Ui *ui, const DigBoard *board, Rect rect, int beat);
/* A narrow strip for the compact view. */
void panels_draw_brief(Ui *ui, const DigBoard *board, Rect rect);
/* "☼☼·": a glyph for each lamp, lit or out. */
void panels_draw_lamps(Canvas *canvas, Rect *line, int lamps);

#endif
