#include "ui/widgets/text.h"

#include "base/text.h"
#include "ui/term/glyph.h"

#include <string.h>

static int width_between(const char *text, const char *end) {
    int width = 0;
    while (text < end) {
        width += glyph_width(text_next(&text));
    }
    return width;
}

/* Returns the columns used. */
static int put_range(Canvas *canvas, Rect rect, Style style, const char *text, const char *end, bool more) {
    if (rect.height <= 0 || rect.width <= 0) {
        return 0;
    }
    const bool cut = more || width_between(text, end) > rect.width;
    const int room = cut ? rect.width - 1 : rect.width;
    int used = 0;
    while (text < end) {
        const uint32_t glyph = text_next(&text);
        const int width = glyph_width(glyph);
        if (used + width > room) {
            break;
        }
        canvas_put(canvas, rect.x + used, rect.y, glyph, style);
        used += width;
    }
    if (cut) {
        canvas_put(canvas, rect.x + used++, rect.y, U'…', style);
        canvas->cut_texts++;
    }
    return used;
}

static int put_text(Canvas *canvas, Rect rect, Style style, const char *text) {
    return put_range(canvas, rect, style, text, text + strlen(text), false);
}

Rect draw_span(Canvas *canvas, Rect *line, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    return rect_row(rect_cut_left(line, put_text(canvas, *line, style, text)), 0);
}

Rect draw_span_right(Canvas *canvas, Rect *line, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    const Rect place = rect_row(rect_cut_right(line, glyph_text_width(text)), 0);
    put_text(canvas, place, style, text);
    return place;
}

void draw_text(Canvas *canvas, Rect rect, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    put_text(canvas, rect, style, text);
}

void draw_right(Canvas *canvas, Rect rect, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    put_text(canvas, rect_cut_right(&rect, glyph_text_width(text)), style, text);
}

void draw_centered(Canvas *canvas, Rect rect, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    put_text(canvas, rect_centered(rect, glyph_text_width(text), rect.height), style, text);
}

const char *paragraph_break(const char *text, int width, const char **next) {
    const char *space = NULL;
    const char *cursor = text;
    for (int used = 0; *cursor != '\0' && *cursor != '\n';) {
        const char *before = cursor;
        space = *cursor == ' ' ? cursor : space;
        used += glyph_width(text_next(&cursor));
        if (used > width && before > text) {
            *next = space != NULL ? space + 1 : before;
            return space != NULL ? space : before;
        }
    }
    *next = *cursor == '\n' ? cursor + 1 : cursor;
    return cursor;
}

int paragraph_height(const char *text, int width) {
    int rows = 0;
    for (; *text != '\0'; rows++) {
        paragraph_break(text, width, &text);
    }
    return rows;
}

static void put_paragraph(Canvas *canvas, Rect *area, Style style, const char *text, bool centered) {
    canvas->cut_texts += *text != '\0' && area->height == 0;
    while (*text != '\0' && area->height > 0) {
        const char *start = text;
        const char *end = paragraph_break(start, area->width, &text);
        const Rect row = rect_cut_top(area, 1);
        const bool more = *text != '\0' && area->height == 0;
        put_range(canvas, centered && !more ? rect_centered(row, width_between(start, end), 1) : row, style,
                  start, end, more);
    }
}

void draw_paragraph(Canvas *canvas, Rect *area, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    put_paragraph(canvas, area, style, text, false);
}

bool draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text) {
    const bool fits = paragraph_height(text, area->width) <= area->height;
    put_paragraph(canvas, area, style, fits ? text : "", false);
    return fits;
}

void draw_if_room(Canvas *canvas, Rect *area, Style style, const char *text) {
    if (text[0] != '\0' && draw_if_it_fits(canvas, area, style, text)) {
        rect_cut_top(area, 1);
    }
}

void draw_fact(Canvas *canvas, Rect *area, const char *label, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    Rect row = rect_cut_top(area, 1);
    draw_span_right(canvas, &row, style, " %s", text);
    put_text(canvas, row, INK_DIM, label);
}

void draw_empty(Canvas *canvas, Rect rect, const char *heading, const char *text) {
    enum { WIDEST = 52 };
    const int width = int_min(WIDEST, rect.width);
    const int rows = paragraph_height(text, width);
    const int gap = rect.height > rows + 1 ? 1 : 0;
    Rect area = rect_centered(rect, width, rows + gap + 1);
    draw_centered(canvas, rect_cut_top(&area, 1 + gap), INK_STRONG, "%s", heading);
    put_paragraph(canvas, &area, INK_DIM, text, true);
}

void draw_opening(Canvas *canvas, Rect rect, Style style, const char *text) {
    const char *rest;
    const int length = (int)(paragraph_break(text, rect.width - 1, &rest) - text);
    draw_text(canvas, rect, style, "%.*s%s", length, text, *rest != '\0' ? "…" : "");
}
