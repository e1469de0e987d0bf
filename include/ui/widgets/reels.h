/* A slot machine's three reels. */
#ifndef PAYDIRT_UI_WIDGETS_REELS_H
#define PAYDIRT_UI_WIDGETS_REELS_H

#include "base/format.h"
#include "base/set.h"
#include "night/strip.h"
#include "ui/term/canvas.h"

typedef struct {
    Reels result;
    double turns_left[REEL_COUNT]; /* in symbols: 0 for a reel at rest */
    const Stop *strip;             /* NULL for the classic machine */
    int places[REEL_COUNT];        /* on the strip, in place of `result` */
    bool shows_next;               /* each reel names the stop that a nudge would bring */
    BitSet wanted;                 /* the symbols whose reels are framed in gold */
    int held;                      /* a set of reels */
    bool lit;                      /* it won */
    double lever;                  /* from 0 at rest to 1, pulled right down */
} ReelView;

typedef struct {
    Rect frames[REEL_COUNT];
    Rect lever; /* empty where there is no room for it */
} ReelPlaces;

/* How long a reel goes on settling after it has reached its stop, in seconds. */
#define REEL_BOUNCE_SECONDS 0.15

Style symbol_style(Symbol symbol);
Style stop_style(Stop stop);
/* "BB", or "BB*" if it is gilded. */
Label stop_label(Stop stop);
Style pay_line_style(PayLine line);
/* For a reel that reaches its stop in this many seconds. It slows, overshoots and springs back. */
double reel_turns_left(double seconds);
/* For a lever that was pulled this many seconds ago. */
double reel_lever(double seconds);
/* As large as `rect` allows, down to one row of names. */
ReelPlaces draw_reels(Canvas *canvas, Rect rect, const ReelView *view);

#endif
