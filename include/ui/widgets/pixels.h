/* Sprites whose characters are pixels, two to a cell. Their format is described in assets/art/pieces.txt. */
#ifndef PAYDIRT_UI_WIDGETS_PIXELS_H
#define PAYDIRT_UI_WIDGETS_PIXELS_H

#include "ui/widgets/sprite.h"

/* Zeroed, it draws a sprite as it is. */
typedef struct {
    int own_colour; /* of 256, for the pixels that are marked as the subject's own */
    int lift;       /* in half rows */
    bool mirrored, greyed;
} Pose;

/* The picture of this name. A large one is that named "large_" and the name, or else the small one doubled.
 */
Sprite pixels_find(const char *name, int frame, bool large);
/* Stands the sprite on the bottom of `place`, in the middle. It shows only inside `clip`. */
void draw_pixels(Canvas *canvas, Rect clip, Rect place, Sprite sprite, Pose pose);

#endif
