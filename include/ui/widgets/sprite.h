/* Pictures from the text files in assets/art. Their format is described at the top of scene.txt. */
#ifndef PAYDIRT_UI_WIDGETS_SPRITE_H
#define PAYDIRT_UI_WIDGETS_SPRITE_H

#include "ui/term/canvas.h"

typedef struct {
    const char *rows; /* in the asset */
    int width, height;
    char color;   /* the letter for cells that have none of their own */
    bool doubled; /* drawn at twice its size, which suits pictures made of half blocks */
} Sprite;

/* Frames wrap around. An unknown name gives a sprite of no size. */
Sprite sprite_find(const char *name, int frame);

/* Blanks are see-through, and each cell keeps the background that was under it. `tint` replaces the
 * picture's colours unless it is INK_TEXT. */
void draw_sprite(Canvas *canvas, Rect clip, int x, int y, Sprite sprite, Style tint);
/* In the middle of `rect`, where it fits whole. */
void draw_emblem(Canvas *canvas, Rect rect, const char *name, Style tint);
/* One character, in the same way. */
void draw_over(Canvas *canvas, Rect clip, int x, int y, uint32_t glyph, Style style);

#endif
