/* Turns a style into what a terminal with 256, 8 or no colours can show. */
#ifndef PAYDIRT_UI_TERM_THEME_H
#define PAYDIRT_UI_TERM_THEME_H

#include "ui/term/style.h"

typedef enum { PALETTE_DARK, PALETTE_LIGHT, PALETTE_NONE } Palette;
/* The terminal's own. */
typedef enum { BACKGROUND_UNKNOWN, BACKGROUND_DARK, BACKGROUND_LIGHT } Background;

enum { COLOR_DEFAULT = -1 };
/* Marks lie above the bits of a colour, so that a theme can write both in one number. */
enum { PAINT_BOLD = 1 << 9, PAINT_DIM = 1 << 10, PAINT_REVERSE = 1 << 11 };

typedef struct {
    int foreground, background;
    int marks;
} Paint;

/* `colors` is how many the terminal has. */
Paint theme_paint(Palette palette, int colors, Style style);
/* The colours that COLOR_DEFAULT is to stand for: the terminal's own, where they are known to suit the
 * palette. */
Paint theme_base(Palette palette, int colors, Background background);

#endif
