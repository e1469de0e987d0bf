#include "ui/widgets/list_page.h"

ListPage draw_list_page(Ui *ui, Rect body, const char *title) {
    enum { LEAST_SIDE = 32, MOST_SIDE = 64 };
    ListPage page = {.list = {0}};
    if (ui->compact) {
        canvas_fill(&ui->canvas, rect_row(body, 0), U'─', INK_BORDER);
        page.list = rect_inset(body, 1, 0);
        page.note = page.top_edge = rect_cut_top(&page.list, 1);
        page.side = rect_cut_bottom(&page.list, int_clamp(page.list.height / 3, 2, 4));
        draw_text(&ui->canvas, page.top_edge, INK_TITLE, title[0] != '\0' ? " %s " : "%s", title);
        return page;
    }
    page.side = rect_cut_right(&body, int_clamp(body.width * 2 / 5, LEAST_SIDE, MOST_SIDE));
    page.list = draw_panel(&ui->canvas, body, title);
    page.top_edge = panel_top_edge(body);
    page.note = page.bottom_edge = panel_bottom_edge(body);
    return page;
}

void list_page_limit_detail(const Ui *ui, ListPage *page, int rows) {
    if (ui->compact) {
        page->list.height += page->side.height;
        page->side = rect_cut_bottom(&page->list, int_min(rows, page->list.height - 1));
    }
}

Rect draw_detail(Ui *ui, const ListPage *page, const char *title) {
    return ui->compact ? page->side : draw_panel(&ui->canvas, page->side, title);
}

void draw_no_rows(Ui *ui, const ListPage *page, const char *heading, const char *text) {
    draw_empty(&ui->canvas, page->list, heading, text);
    draw_detail(ui, page, "");
}
