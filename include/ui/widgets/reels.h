/* The slot machine's three reels. */
#ifndef PAYDIRT_UI_WIDGETS_REELS_H
#define PAYDIRT_UI_WIDGETS_REELS_H

#include "slots/slots.h"
#include "ui/term/canvas.h"

typedef struct {
    Reels result;
    double turns_left[REEL_COUNT]; /* in symbols: 0 for a reel at rest */
    bool lit;                      /* it won */
} ReelView;

Style symbol_style(Symbol symbol);
/* As large as `rect` allows, down to one row of names. */
void draw_reels(Canvas *canvas, Rect rect, const ReelView *view);

#endif
