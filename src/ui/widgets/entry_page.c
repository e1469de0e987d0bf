#include "ui/widgets/entry_page.h"

#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/sprite.h"

static void draw_row(Ui *ui, const ListRow *row, const EntryRow *shown) {
    enum { NAME_WIDTH = 32, BAR_WIDTH = 8, WIDE_LIST = 64 };
    static const Ink INKS[] = {INK_FAINT, INK_TEXT, INK_STRONG, INK_GOOD};
    Canvas *canvas = &ui->canvas;
    const Ink ink = INKS[shown->standing];
    Rect line = row->rect;
    list_on_click(row, line, row->chosen && shown->verb != NULL ? K_ENTER : K_NONE);
    if (shown->standing == STANDING_READY) {
        list_button(row, &line, K_ENTER, shown->tag.text);
    } else {
        draw_span_right(canvas, &line, ink == INK_TEXT ? INK_DIM : ink, "%s ", shown->tag.text);
    }
    if (shown->has_bar && !ui->compact) {
        draw_bar(canvas, rect_cut_right(&line, BAR_WIDTH), shown->progress, INK_RENOWN);
    }
    if (line.height > 1 || row->rect.width >= WIDE_LIST) {
        draw_opening(canvas,
                     line.height > 1 ? rect_inset(rect_row(row->rect, 1), 2, 0)
                                     : rect_cut_right(&line, line.width - NAME_WIDTH),
                     ink == INK_FAINT ? INK_FAINT : INK_DIM, shown->does.text);
    }
    draw_span(canvas, &line, INK_DIM, "%s", shown->before.text);
    draw_span(canvas, &line, shown->style != INK_TEXT ? shown->style : ink, "%s", shown->entry.name);
    if (glyph_text_width(shown->after.text) < line.width) {
        draw_span(canvas, &line, INK_TITLE, "%s", shown->after.text);
    }
}

static int terms_height(const EntryRow *shown, int width) {
    return paragraph_height(shown->does.text, width) + paragraph_height(shown->warning.text, width);
}

/* The parts come in the order in which they matter, and the last are left out where they have no room. */
static void draw_about(Ui *ui, Rect area, const EntryRow *shown) {
    Canvas *canvas = &ui->canvas;
    if (shown->verb != NULL && shown->standing != STANDING_DONE && !ui->compact) {
        Rect buttons = rect_cut_bottom(&area, 1);
        draw_button(canvas, &buttons, K_ENTER, shown->verb, shown->standing == STANDING_READY);
    }
    if (terms_height(shown, area.width) > area.height) {
        draw_opening(canvas, rect_cut_top(&area, 1), INK_GOOD, shown->does.text);
    } else {
        draw_paragraph(canvas, &area, INK_GOOD, "%s", shown->does.text);
    }
    draw_paragraph(canvas, &area, INK_WARN, "%s", shown->warning.text);
    if (ui->compact) {
        return;
    }
    rect_cut_top(&area, 1);
    draw_if_room(canvas, &area, INK_INFO, shown->note.text);
    draw_if_room(canvas, &area, INK_DIM, shown->entry.text);
    if (shown->emblem != NULL) {
        draw_emblem(canvas, area, shown->emblem, shown->has_bar ? INK_FAINT : INK_TEXT);
    }
}

ListPage draw_entry_page(Ui *ui, Rect body, List *list, int count, bool is_roomy,
                         EntryRow (*describe)(Ui *ui, int row)) {
    ListPage page = draw_list_page(ui, body, "");
    const EntryRow chosen = describe(ui, int_clamp(list->chosen, 0, count - 1));
    list_page_limit_detail(ui, &page, int_max(page.side.height, terms_height(&chosen, page.side.width)));
    for (ListRow row =
             list_begin(&ui->canvas, list, page.list, count, is_roomy && !ui->compact ? 2 : 1, K_NONE);
         list_next(&row);) {
        const EntryRow shown = describe(ui, row.index);
        draw_row(ui, &row, &shown);
    }
    draw_about(ui, draw_detail(ui, &page, chosen.entry.name), &chosen);
    return page;
}
