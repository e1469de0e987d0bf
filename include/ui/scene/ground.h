/* The part of the picture that hardly moves: sky, strata, shaft and galleries. */
#ifndef PAYDIRT_UI_SCENE_GROUND_H
#define PAYDIRT_UI_SCENE_GROUND_H

#include "ui/mine/plan.h"
#include "ui/term/canvas.h"

enum { GALLERY_PAPER = 233, BEATS_PER_SECOND = 4 };

void ground_draw(Canvas *canvas, const Game *game, const Plan *plan, int beat);

#endif
