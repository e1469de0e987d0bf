/* Bars and charts. */
#ifndef PAYDIRT_UI_WIDGETS_CHART_H
#define PAYDIRT_UI_WIDGETS_CHART_H

#include "ui/term/canvas.h"

/* Fills the first row of `rect` from the left. It looks full only at 1 or more. */
void draw_bar(Canvas *canvas, Rect rect, double fraction, Style style);

typedef struct {
    const double *values;
    int count;
    double low, high; /* the values at the bottom and the top */
    double mark;      /* a dotted line across; NAN for none */
    Style style;
} Chart;

/* Columns, stretched or thinned to the width of `rect`. */
void draw_chart(Canvas *canvas, Rect rect, Chart chart);

#endif
