/* What each stratum looks like. A cell's look follows from its place alone, so nothing is stored. */
#ifndef PAYDIRT_UI_SCENE_ROCK_H
#define PAYDIRT_UI_SCENE_ROCK_H

#include "game/model/depth.h"
#include "ui/term/canvas.h"

enum { GALLERY_PAPER = 233, BEATS_PER_SECOND = 4 };

/* What hangs, lies and drifts in a stratum's galleries. */
typedef struct {
    uint32_t hanging, lying, mote;
    int mote_direction; /* 1 falls, -1 rises */
    Style accent;
} Dressing;

/* Well mixed bits, the same for the same arguments. */
uint32_t rock_hash(int x, int y, int salt);
/* Reads the number at the start of a line of art, and moves `*line` past it. */
int art_take_number(const char **line);

/* Fills `rect` with the rock at `place`, its pattern fixed to `origin`. Water, fire and gleams move with
 * `beat`. */
void rock_draw(Canvas *canvas, Rect rect, Rect origin, const Content *content, Place place, int beat);
Dressing rock_dressing(const Content *content, Place place);

#endif
