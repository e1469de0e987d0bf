/* What a big win looks like. */
#ifndef PAYDIRT_UI_PARLOUR_SPECTACLE_H
#define PAYDIRT_UI_PARLOUR_SPECTACLE_H

#include "ui/term/canvas.h"

/* Lights that chase round the edge of `rect`, */
void draw_lights(Canvas *canvas, Rect rect, double seconds);
/* and coins that fly up inside it. */
void draw_fountain(Canvas *canvas, Rect rect, double seconds);
/* A whole number in large figures, on a plate in the middle of `rect`, if it fits. */
void draw_big_number(Canvas *canvas, Rect rect, double number, const char *caption);

#endif
