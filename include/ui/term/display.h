/* Shows a canvas through curses, sending only what changed. There is one terminal, so this has one state. */
#ifndef PAYDIRT_UI_TERM_DISPLAY_H
#define PAYDIRT_UI_TERM_DISPLAY_H

#include "base/error.h"
#include "ui/term/canvas.h"
#include "ui/term/theme.h"

typedef struct {
    Palette palette;
    bool ascii; /* also assumed where the locale is not UTF-8 */
    bool mouse;
    bool dozing; /* the frame must not make the terminal answer */
} DisplayOptions;

bool display_open(Error *error);
void display_close(void);
/* Turns off the reports of the mouse, the focus and pasting. See reader_drain, which calls it. */
void display_end_reports(void);
/* Gives the terminal back, stops until continued, and takes it again. */
void display_suspend(bool by_key);
/* After a stop that could not be caught: the shell may have changed anything. */
void display_retake(void);
/* False while the game runs in the background, where to read or write would stop it. */
bool display_has_terminal(void);
/* The first frame asks for the terminal's background, and the answer, if there ever is one, comes as an
 * input. Until then frames paint their own. */
void display_note_background(Background background);
Background display_background(void);

/* Reads the window's size afresh. The next frame is sent whole. */
void display_measure(int *width, int *height);
/* Sends what is queued, and returns the seconds until a frame can follow: see line_wait. Show one only at 0.
 */
double display_wait(bool urgent);
/* Says that the next frame is a new screen, which need not wait behind old frames. */
void display_skip_ahead(void);
void display_show(const Canvas *canvas, DisplayOptions options, bool bell);

#endif
