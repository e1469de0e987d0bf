/* A frame in memory: its cells, and what a click on each part of it does. Drawing outside it is safe. */
#ifndef PAYDIRT_UI_TERM_CANVAS_H
#define PAYDIRT_UI_TERM_CANVAS_H

#include "ui/term/rect.h"
#include "ui/term/style.h"

enum { CANVAS_MAX_SIDE = 1000, CANVAS_MAX_HOTSPOTS = 512, GLYPH_WIDE_TAIL = 0 };

typedef struct {
    uint32_t glyph; /* GLYPH_WIDE_TAIL under the right half of a wide character */
    Style style;
} Cell;

/* A click stores `value` in `*choice`, where there is one, and then presses `key`, where it is not 0. */
typedef struct {
    Rect rect;
    int key;
    int *choice;
    int value;
} Hotspot;

typedef struct {
    int width, height;
    Cell *cells;
    Hotspot hotspots[CANVAS_MAX_HOTSPOTS];
    int hotspot_count;
    int cursor_x, cursor_y; /* where the terminal's cursor rests, which is where a screen reader looks */
    int cut_texts;          /* how many texts lost their end in this frame: tests hold layouts to none */
} Canvas;

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
/* Blanks the cells and forgets the hotspots. */
void canvas_clear(Canvas *canvas);

static inline Rect canvas_rect(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y) {
    return &canvas->cells[y * canvas->width + x];
}

/* A control character is drawn as '?'. */
void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style);
/* Adds attributes or a background to what is drawn already. */
void canvas_mark(Canvas *canvas, Rect rect, Style marks);
/* Replaces the styles. A picture of half blocks is left as a silhouette, and not as stripes. */
void canvas_restyle(Canvas *canvas, Rect rect, Style style);

/* Puts the cursor on what is chosen. Lists and dialogs do so by themselves. */
void canvas_put_cursor(Canvas *canvas, int x, int y);

/* Later hotspots lie over earlier ones. */
void canvas_add_hotspot(Canvas *canvas, Hotspot hotspot);
void canvas_on_click(Canvas *canvas, Rect rect, int key);
const Hotspot *canvas_hotspot_at(const Canvas *canvas, int x, int y);

#endif
