/* Shows a canvas through curses, sending only what changed. There is one terminal, so this has one state. */
#ifndef PAYDIRT_UI_TERM_DISPLAY_H
#define PAYDIRT_UI_TERM_DISPLAY_H

#include "base/error.h"
#include "ui/term/canvas.h"
#include "ui/term/theme.h"

typedef struct {
    Palette palette;
    /* The first frame asks for it, and the answer, if there ever is one, comes as an input. While it is
     * unknown, frames paint their own. */
    Background background;
    bool ascii; /* also assumed where the locale is not UTF-8 */
    bool mouse;
    bool dozing; /* the frame must not make the terminal answer */
} DisplayOptions;

bool display_open(Error *error);
void display_close(void);
/* Gives the shell its screen and its modes, and leaves no input of the game's for it to read. */
void display_give_back(void);
/* Takes the terminal again, in which anything may have changed, and returns the whole window. The next frame
 * is sent whole. */
Rect display_take(void);
/* Call it only when line_wait gives 0. */
void display_show(const Canvas *canvas, DisplayOptions options, bool bell);

#endif
