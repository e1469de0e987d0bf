#include "ui/pages.h"

#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { MAX_PAGES = 8 };

/* Pages open in order, so the open ones are the first few. */
static int open_pages(Ui *ui, const View *view) {
    int count = 0;
    while (count < view->page_count && count < MAX_PAGES &&
           (view->pages[count]->is_open == NULL || view->pages[count]->is_open(ui))) {
        count++;
    }
    return count;
}

const View *pages_current(Ui *ui, const View *view) {
    return view->page_count > 0 ? view->pages[*(int *)ui_state(ui, view)] : view;
}

static void turn(Ui *ui, int key) {
    const View *view = SCREENS[ui->screen].view;
    const int count = int_max(1, open_pages(ui, view));
    int *page = ui_state(ui, view);
    *page = (*page + (key == K_LEFT ? count - 1 : 1)) % count;
    ui_drop_held_keys(ui);
}

const Action PAGES_TURN = {
    .key = K_LEFT, .twin = K_RIGHT, .hint = "page", .help = "Turn the page", .run = turn};

void pages_draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const View *view = SCREENS[ui->screen].view;
    const View *page = pages_current(ui, view);
    page->draw(ui, body);
    Rect line = panel_top_edge(body);
    if (ui->compact) {
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " ← "), K_LEFT);
        draw_span(canvas, &line, INK_TITLE, "%s", page->name);
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " → "), K_RIGHT);
        return;
    }
    const char *names[MAX_PAGES];
    const int count = open_pages(ui, view);
    for (int i = 0; i < count; i++) {
        names[i] = view->pages[i]->name;
    }
    draw_pages(canvas, &line, names, count, ui_state(ui, view));
}
