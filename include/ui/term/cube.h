/* The 256 colours: 16 of the terminal's own, a 6×6×6 cube, and then greys. */
#ifndef PAYDIRT_UI_TERM_CUBE_H
#define PAYDIRT_UI_TERM_CUBE_H

#include <stdbool.h>

enum { CUBE_START = 16, GREY_START = 232, CUBE_TOP = 5 };

/* A place in the cube. */
typedef struct {
    int red, green, blue;
} Shade;

static inline bool cube_has(int color) {
    return color >= CUBE_START && color < GREY_START;
}

static inline Shade cube_shade(int color) {
    const int index = color - CUBE_START;
    return (Shade){index / 36, index / 6 % 6, index % 6};
}

static inline int cube_color(Shade shade) {
    return CUBE_START + 36 * shade.red + 6 * shade.green + shade.blue;
}

#endif
