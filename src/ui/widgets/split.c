#include "ui/widgets/split.h"

#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

Split draw_split(Canvas *canvas, Rect body, bool compact, const char *title) {
    enum { LEAST_SIDE = 32, MOST_SIDE = 64 };
    Split split = {.compact = compact};
    if (compact) {
        const Rect top = rect_cut_top(&body, 1);
        canvas_fill(canvas, top, U'─', INK_BORDER);
        split.top_edge = rect_inset(top, 1, 0);
        if (title[0] != '\0') {
            draw_text(canvas, split.top_edge, INK_TITLE, " %s ", title);
        }
        body = rect_inset(body, 1, 0);
        split.side = rect_cut_bottom(&body, int_clamp(body.height / 3, 2, 4));
        split.list = body;
        return split;
    }
    split.side = rect_cut_right(&body, int_clamp(body.width * 2 / 5, LEAST_SIDE, MOST_SIDE));
    split.list = draw_panel(canvas, body, title);
    split.top_edge = panel_top_edge(body);
    split.bottom_edge = panel_bottom_edge(body);
    return split;
}

Rect draw_detail(Canvas *canvas, const Split *split, const char *title) {
    return split->compact ? split->side : draw_panel(canvas, split->side, title);
}

void draw_column(Canvas *canvas, Rect *row, int width, Style style, const char *text) {
    draw_right(canvas, rect_cut_right(row, int_max(width, glyph_text_width(text) + 1)), style, "%s", text);
}

void draw_heading(Canvas *canvas, Rect *edge, int width, const char *text) {
    Rect place = rect_cut_right(edge, width);
    if (place.height > 0 && rect_contains(canvas_rect(canvas), place.x + place.width, place.y) &&
        canvas_cell(canvas, place.x + place.width, place.y)->glyph == U'─') {
        canvas_put(canvas, place.x + place.width, place.y, ' ', INK_TEXT);
    }
    draw_span_right(canvas, &place, INK_DIM, " %s", text);
}
