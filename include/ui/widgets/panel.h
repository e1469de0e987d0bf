/* Frames, and the controls that record what a click on them presses. */
#ifndef PAYDIRT_UI_WIDGETS_PANEL_H
#define PAYDIRT_UI_WIDGETS_PANEL_H

#include "ui/term/canvas.h"

/* A rounded frame with a title, which may be "". Returns the inside, less a column of margin on each side. */
Rect draw_panel(Canvas *canvas, Rect rect, const char *title);
/* The part of a panel's top or bottom edge where a note may be written, with draw_span_right for one. */
Rect panel_top_edge(Rect rect);
Rect panel_bottom_edge(Rect rect);
/* A panel of the given inner size in the middle of `area`, over whatever is there. */
Rect draw_dialog(Canvas *canvas, Rect area, int width, int height, const char *title);
/* Takes a row off the top of `*area` for a line across it, with a heading that may be "". */
void draw_rule(Canvas *canvas, Rect *area, const char *heading);

/* "[key label]", taken off the left of `*line` with a gap after it. One that is not `ready` is dull, and
 * still takes a click, so that the action can say why not. */
void draw_button(Canvas *canvas, Rect *line, int key, const char *label, bool ready);
/* The same, off the right and with no gap. */
void draw_button_right(Canvas *canvas, Rect *line, int key, const char *label, bool ready);
int button_width(int key, const char *label);

/* Takes `width` columns off the right of `*row` for a figure, or for its heading on a frame's edge. A figure
 * that is too long takes more, so that it never touches its neighbour. */
void draw_column(Canvas *canvas, Rect *row, int width, Style style, const char *text);
void draw_heading(Canvas *canvas, Rect *edge, int width, const char *text);

#endif
