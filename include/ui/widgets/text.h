/* Text that stays inside its rectangle. What does not fit ends in an ellipsis. */
#ifndef PAYDIRT_UI_WIDGETS_TEXT_H
#define PAYDIRT_UI_WIDGETS_TEXT_H

#include "base/text.h"
#include "ui/term/canvas.h"

/* Declares `text`, and prints the function's arguments into it. */
#define FORMAT_TEXT(text, format) \
    char text[3072];              \
    PRINT_ARGUMENTS(text, sizeof(text), 0, format)

/* Writes in the first row of `*line` and takes the columns used off it, so that calls chain. Returns them. */
Rect draw_span(Canvas *canvas, Rect *line, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
/* The same, from the right end. */
Rect draw_span_right(Canvas *canvas, Rect *line, Style style, const char *format, ...) PRINTF_LIKE(4, 5);

/* One text in the first row of `rect`. */
void draw_text(Canvas *canvas, Rect rect, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
void draw_right(Canvas *canvas, Rect rect, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
void draw_centered(Canvas *canvas, Rect rect, Style style, const char *format, ...) PRINTF_LIKE(4, 5);

/* Wraps at spaces and line feeds, and takes the rows used off the top of `*area`. */
void draw_paragraph(Canvas *canvas, Rect *area, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
/* These draw a paragraph whole or not at all. The second leaves a blank row after it. */
bool draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text);
void draw_if_room(Canvas *canvas, Rect *area, Style style, const char *text);
int paragraph_height(const char *text, int width);
/* Where the line of a wrapped text that starts at `text` ends, and in `*next` where the following one starts.
 */
const char *paragraph_break(const char *text, int width, const char **next);

/* Takes a row off the top of `*area`, for a dim label on the left and a value on the right. */
void draw_fact(Canvas *canvas, Rect *area, const char *label, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* An empty state: a heading and a sentence, in the middle of `rect`. */
void draw_empty(Canvas *canvas, Rect rect, const char *heading, const char *text);
/* As many whole words as fit in one row, for a text that is given in full elsewhere. */
void draw_opening(Canvas *canvas, Rect rect, Style style, const char *text);

#endif
