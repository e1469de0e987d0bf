#include "ui/widgets/sheet.h"

#include "base/text.h"
#include "ui/term/input.h"
#include "ui/widgets/text.h"

void sheet_begin(Sheet *sheet, int width, int label_width) {
    sheet->width = width;
    sheet->label_width = label_width;
    sheet->count = 0;
}

/* A full sheet writes over its last line. */
static SheetLine *add_line(Sheet *sheet) {
    sheet->count = int_min(sheet->count + 1, SHEET_MAX_LINES);
    SheetLine *line = &sheet->lines[sheet->count - 1];
    *line = (SheetLine){.label_style = INK_DIM};
    return line;
}

void sheet_gap(Sheet *sheet) {
    if (sheet->count > 0) {
        add_line(sheet);
    }
}

static SheetLine *add_wrapped(Sheet *sheet, int indent, Style style, const char *text) {
    SheetLine *first = NULL;
    do {
        const char *start = text;
        const char *end = paragraph_break(start, sheet->width - indent, &text);
        SheetLine *line = add_line(sheet);
        text_format(line->text, sizeof line->text, "%.*s", (int)(end - start), start);
        line->style = style;
        line->indent = indent;
        first = first != NULL ? first : line;
    } while (*text != '\0');
    return first;
}

void sheet_text(Sheet *sheet, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    add_wrapped(sheet, 0, style, text);
}

SheetLine *sheet_fact(Sheet *sheet, const char *label, Style style, const char *format, ...) {
    FORMAT_TEXT(text, format);
    SheetLine *line = add_wrapped(sheet, sheet->label_width, style, text);
    text_copy(line->label, sizeof line->label, label);
    return line;
}

void draw_sheet(Canvas *canvas, Rect rect, Sheet *sheet, List *scroll) {
    list_scroll(canvas, scroll, rect, sheet->count);
    for (int i = scroll->first; i < sheet->count && rect.height > 0; i++) {
        const SheetLine *line = &sheet->lines[i];
        Rect row = rect_cut_top(&rect, 1);
        if (line->key != 0) {
            canvas_add_hotspot(canvas, (Hotspot){row, K_ENTER, &sheet->clicked, line->key});
        }
        if (line->twin != 0) {
            canvas_add_hotspot(canvas,
                               (Hotspot){{row.x + 2, row.y, 2, 1}, K_ENTER, &sheet->clicked, line->twin});
        }
        draw_text(canvas, rect_cut_left(&row, line->indent), line->label_style, "%s", line->label);
        if (line->beside[0] != '\0') {
            draw_text(canvas, rect_cut_right(&row, row.width / 2), line->beside_style, "%s", line->beside);
        }
        draw_text(canvas, row, line->style, "%s", line->text);
    }
}
