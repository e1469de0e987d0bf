/* Text of any length in a rectangle that scrolls. Lines are added first, so its height is known before the
 * frame around it is drawn. */
#ifndef PAYDIRT_UI_WIDGETS_SHEET_H
#define PAYDIRT_UI_WIDGETS_SHEET_H

#include "ui/widgets/list.h"

enum { SHEET_MAX_LINES = 120, SHEET_TEXT_SIZE = 320 };

typedef struct {
    char label[48]; /* in a column of its own on the left, or "" */
    char text[SHEET_TEXT_SIZE];
    char beside[64]; /* in the right half of the text's column, or "" */
    Style label_style, style, beside_style;
    int indent;
    int key, twin; /* for a click on the line, and on the second of two one-letter keys in its label; or 0 */
} SheetLine;

typedef struct {
    int width, label_width;
    int count;
    int clicked; /* a click stores its line's key here, and presses Enter */
    SheetLine lines[SHEET_MAX_LINES];
} Sheet;

/* Empties it. */
void sheet_begin(Sheet *sheet, int width, int label_width);
void sheet_gap(Sheet *sheet);
/* These wrap. The second returns its first line, for the caller to restyle or give a key. */
void sheet_text(Sheet *sheet, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
SheetLine *sheet_fact(Sheet *sheet, const char *label, Style style, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* `scroll` follows list_move. */
void draw_sheet(Canvas *canvas, Rect rect, Sheet *sheet, List *scroll);

#endif
