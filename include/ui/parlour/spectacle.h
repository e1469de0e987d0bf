/* What a big win looks like. */
#ifndef PAYDIRT_UI_PARLOUR_SPECTACLE_H
#define PAYDIRT_UI_PARLOUR_SPECTACLE_H

#include "ui/term/canvas.h"

/* Lights that chase round the edge of `rect`, and a fountain of coins inside it. */
void draw_spectacle(Canvas *canvas, Rect rect, double seconds);
/* A whole number in large figures, on a plate in the middle of `rect`, if it fits. */
void draw_big_number(Canvas *canvas, Rect rect, double number, const char *caption);

#endif
