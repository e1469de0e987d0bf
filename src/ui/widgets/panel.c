#include "ui/widgets/panel.h"

#include "ui/term/glyph.h"
#include "ui/term/input.h"
#include "ui/widgets/text.h"

Rect panel_top_edge(Rect rect) {
    return rect_row(rect_inset(rect, 2, 0), 0);
}

Rect panel_bottom_edge(Rect rect) {
    return rect_row(rect_inset(rect, 2, 0), rect.height - 1);
}

static Rect draw_frame(Canvas *canvas, Rect rect, const char *title, Style style) {
    if (rect.width >= 2 && rect.height >= 2) {
        const int right = rect.x + rect.width - 1;
        const int bottom = rect.y + rect.height - 1;
        canvas_fill(canvas, rect_row(rect, 0), U'─', style);
        canvas_fill(canvas, rect_row(rect, rect.height - 1), U'─', style);
        canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, U'│', style);
        canvas_fill(canvas, (Rect){right, rect.y, 1, rect.height}, U'│', style);
        canvas_put(canvas, rect.x, rect.y, U'╭', style);
        canvas_put(canvas, right, rect.y, U'╮', style);
        canvas_put(canvas, rect.x, bottom, U'╰', style);
        canvas_put(canvas, right, bottom, U'╯', style);
    }
    if (title[0] != '\0') {
        draw_text(canvas, panel_top_edge(rect), INK_TITLE, " %s ", title);
    }
    return rect_inset(rect, 2, 1);
}

Rect draw_panel(Canvas *canvas, Rect rect, const char *title) {
    return draw_frame(canvas, rect, title, INK_BORDER);
}

Rect draw_dialog(Canvas *canvas, Rect area, int width, int height, const char *title) {
    const Rect rect = rect_centered(area, width + 4, height + 2);
    canvas_fill(canvas, rect_overlap(area, rect_inset(rect, -1, 0)), ' ', INK_TEXT);
    /* A click on the dialog must not count as one beside it. */
    canvas_on_click(canvas, rect, K_NONE);
    canvas_put_cursor(canvas, rect.x + 2, rect.y + 1);
    return draw_frame(canvas, rect, title, INK_KEY);
}

void draw_rule(Canvas *canvas, Rect *area, const char *heading) {
    Rect row = rect_cut_top(area, 1);
    if (heading[0] != '\0') {
        draw_span(canvas, &row, INK_TITLE, "%s", heading);
        rect_cut_left(&row, 1);
    }
    canvas_fill(canvas, row, U'─', INK_BORDER);
}

int button_width(int key, const char *label) {
    return glyph_text_width(key_label(key)) + glyph_text_width(label) + 3;
}

void draw_button(Canvas *canvas, Rect *line, int key, const char *label, bool ready) {
    const Style style = ready ? INK_BUTTON : INK_BUTTON_OFF;
    Rect place = rect_row(rect_cut_left(line, button_width(key, label)), 0);
    canvas_on_click(canvas, place, key);
    draw_span(canvas, &place, style, "[");
    draw_span(canvas, &place, style | STYLE_BOLD, "%s", key_label(key));
    draw_span(canvas, &place, style, " %s]", label);
    rect_cut_left(line, 1);
}

void draw_button_right(Canvas *canvas, Rect *line, int key, const char *label, bool ready) {
    Rect place = rect_cut_right(line, button_width(key, label));
    draw_button(canvas, &place, key, label, ready);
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
