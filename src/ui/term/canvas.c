#include "ui/term/canvas.h"

#include "base/alloc.h"
#include "base/text.h"
#include "ui/term/glyph.h"

#include <stdlib.h>
#include <string.h>

void canvas_resize(Canvas *canvas, int width, int height) {
    canvas->width = int_clamp(width, 1, CANVAS_MAX_SIDE);
    canvas->height = int_clamp(height, 1, CANVAS_MAX_SIDE);
    canvas->cells = alloc_resize(canvas->cells, (size_t)canvas->width * (size_t)canvas->height, sizeof(Cell));
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    canvas->cells = NULL;
}

void canvas_clear(Canvas *canvas) {
    for (int x = 0; x < canvas->width; x++) {
        canvas->cells[x] = (Cell){' ', INK_TEXT};
    }
    for (int y = 1; y < canvas->height; y++) {
        memcpy(canvas_cell(canvas, 0, y), canvas->cells, (size_t)canvas->width * sizeof(Cell));
    }
    canvas->hotspot_count = 0;
    canvas->cut_texts = 0;
    canvas->cursor_x = canvas->cursor_y = 0;
}

/* Half of a wide character cannot be shown, so covering one half blanks the other. */
static void set_cell(Canvas *canvas, int x, int y, Cell value) {
    Cell *cell = canvas_cell(canvas, x, y);
    if (cell->glyph == GLYPH_WIDE_TAIL) {
        cell[-1].glyph = ' ';
    } else if (x + 1 < canvas->width && cell[1].glyph == GLYPH_WIDE_TAIL) {
        cell[1].glyph = ' ';
    }
    *cell = value;
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style) {
    if (glyph < ' ' || (glyph >= 0x7F && glyph <= 0x9F) || glyph == TEXT_INVALID) {
        glyph = '?';
    }
    const int width = glyph < 0x7F ? 1 : glyph_width(glyph);
    if (width == 0 || x < 0 || y < 0 || x + width > canvas->width || y >= canvas->height) {
        return;
    }
    if (width == 2) {
        set_cell(canvas, x + 1, y, (Cell){' ', style});
    }
    set_cell(canvas, x, y, (Cell){glyph, style});
    if (width == 2) {
        canvas_cell(canvas, x + 1, y)->glyph = GLYPH_WIDE_TAIL;
    }
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style) {
    rect = rect_overlap(rect, canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            set_cell(canvas, x, y, (Cell){glyph, style});
        }
    }
}

static void change_style(Canvas *canvas, Rect rect, Style kept, Style added) {
    rect = rect_overlap(rect, canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            cell->glyph = cell->style & ~kept & STYLE_FILLED ? U'█' : cell->glyph;
            cell->style = (cell->style & kept) | added;
        }
    }
}

void canvas_mark(Canvas *canvas, Rect rect, Style marks) {
    change_style(canvas, rect, marks & STYLE_HAS_PAPER ? ~(Style)STYLE_PAPER_MASK : ~(Style)0, marks);
}

void canvas_restyle(Canvas *canvas, Rect rect, Style style) {
    change_style(canvas, rect, 0, style);
}

void canvas_put_cursor(Canvas *canvas, int x, int y) {
    canvas->cursor_x = int_clamp(x, 0, canvas->width - 1);
    canvas->cursor_y = int_clamp(y, 0, canvas->height - 1);
}

void canvas_add_hotspot(Canvas *canvas, Hotspot hotspot) {
    if (hotspot.rect.width > 0 && hotspot.rect.height > 0 && canvas->hotspot_count < CANVAS_MAX_HOTSPOTS) {
        canvas->hotspots[canvas->hotspot_count++] = hotspot;
    }
}

void canvas_on_click(Canvas *canvas, Rect rect, int key) {
    canvas_add_hotspot(canvas, (Hotspot){.rect = rect, .key = key});
}

const Hotspot *canvas_hotspot_at(const Canvas *canvas, int x, int y) {
    for (int i = canvas->hotspot_count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &canvas->hotspots[i];
        if (rect_contains(hotspot->rect, x, y)) {
            return hotspot;
        }
    }
    return NULL;
}
