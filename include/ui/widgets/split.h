/* The layout that most screens share: a list, and a panel on its chosen row. In the compact view the panel
 * becomes a few bare rows under the list. */
#ifndef PAYDIRT_UI_WIDGETS_SPLIT_H
#define PAYDIRT_UI_WIDGETS_SPLIT_H

#include "ui/term/canvas.h"

typedef struct {
    Rect list;        /* for list_begin */
    Rect top_edge;    /* of the list's frame, for column headings */
    Rect bottom_edge; /* empty in the compact view */
    Rect side;        /* for draw_detail */
    bool compact;
} Split;

/* Draws the list's frame. */
Split draw_split(Canvas *canvas, Rect body, bool compact, const char *title);
/* Draws the panel, and returns its inside. */
Rect draw_detail(Canvas *canvas, const Split *split, const char *title);

/* Takes `width` columns off the right of `*row` for a figure, or for its heading on a frame's edge. A figure
 * that is too long takes more, so that it never touches its neighbour. */
void draw_column(Canvas *canvas, Rect *row, int width, Style style, const char *text);
void draw_heading(Canvas *canvas, Rect *edge, int width, const char *text);

#endif
