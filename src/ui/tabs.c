#include "ui/tabs.h"

#include "ui/navigation.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

/* Every tab has a column on each side, for its brackets or its dot. */
static void draw_tab(Ui *ui, Rect *row, ScreenId screen, const PageList *open) {
    Canvas *canvas = &ui->canvas;
    const Screen *info = &ui->sitemap->screens[screen];
    const bool active = screen == screen_on_show(ui);
    bool is_new = false;
    bool has_news = false;
    for (int i = 0; i < open->count && !active; i++) {
        is_new = is_new || ui->page_is_new[open->pages[i]];
        has_news = has_news || page_has_news(ui, open->pages[i]);
    }
    const Rect start = *row;
    if (active) {
        draw_span(canvas, row, INK_ACTIVE, "[%c %s]", info->key, info->name);
    } else {
        draw_span(canvas, row, INK_KEY, " %c", info->key);
        draw_span(canvas, row, is_new ? INK_STRONG : INK_TEXT, " %s", info->name);
        draw_span(canvas, row, INK_GOOD, "%s", has_news ? "•" : " ");
    }
    canvas_on_click(canvas, (Rect){start.x, start.y, row->x - start.x, 1}, info->key);
}

void draw_tabs(Ui *ui, Rect row) {
    for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
        const PageList open = open_pages_of(ui, screen);
        if (open.count > 0) {
            rect_cut_left(&row, 1);
            draw_tab(ui, &row, screen, &open);
        }
    }
}

static void draw_page_name(Ui *ui, Rect *line, PageId page) {
    Canvas *canvas = &ui->canvas;
    const char *name = ui_page_view(ui, page)->name;
    if (page == ui->page) {
        canvas_on_click(canvas, draw_span(canvas, line, INK_TITLE | STYLE_SELECTED, "[%s]", name), K_NONE);
        return;
    }
    canvas_on_click(canvas,
                    draw_span(canvas, line, ui->page_is_new[page] ? INK_STRONG : INK_DIM, " %s", name),
                    page_link(page));
    canvas_on_click(canvas, draw_span(canvas, line, INK_GOOD, "%s", page_has_news(ui, page) ? "•" : " "),
                    page_link(page));
}

static bool is_title_cell(Canvas *canvas, int x, int y) {
    return canvas_cell(canvas, x, y)->style == INK_TITLE;
}

/* Names that run past the first frame would cover the next one's title, so that moves to the right end of
 * the row, or goes where it has no room. */
static void move_title_aside(Ui *ui, Rect line, const PageList *open) {
    Canvas *canvas = &ui->canvas;
    const int right = line.x + line.width;
    int names_end = line.x;
    for (int i = 0; i < open->count; i++) {
        names_end += glyph_text_width(ui_page_view(ui, open->pages[i])->name) + 2;
    }
    int start = line.x;
    while (start < right && !is_title_cell(canvas, start, line.y)) {
        start++;
    }
    int end = start;
    while (end < right && is_title_cell(canvas, end, line.y)) {
        end++;
    }
    if (start > names_end || end == right) {
        return;
    }
    const int shift = right - end;
    const bool fits = start + shift > names_end && canvas_cell(canvas, right - 1, line.y)->glyph == U'─';
    for (int x = end - 1; x >= start; x--) {
        if (fits) {
            canvas_put(canvas, x + shift, line.y, canvas_cell(canvas, x, line.y)->glyph, INK_TITLE);
        }
        canvas_put(canvas, x, line.y, U'─', INK_BORDER);
    }
}

void draw_page_names(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    if (pages_of(ui, screen_on_show(ui)).count == 1) {
        return;
    }
    const PageList open = open_pages_of(ui, screen_on_show(ui));
    const char *name = ui_page_view(ui, ui->page)->name;
    Rect line = panel_top_edge(body);
    if (open.count == 1) {
        draw_span(canvas, &line, INK_TITLE, " %s ", name);
    } else if (ui->compact) {
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " ← "), page_link(page_beside(ui, -1)));
        draw_span(canvas, &line, INK_TITLE, "%s", name);
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " → "), page_link(page_beside(ui, 1)));
    } else {
        move_title_aside(ui, line, &open);
        for (int i = 0; i < open.count; i++) {
            draw_page_name(ui, &line, open.pages[i]);
        }
    }
}
