#include "ui/navigation.h"

PageList pages_of(const Ui *ui, ScreenId screen) {
    PageList list = {.count = 0};
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        if (ui_screen_of(ui, page) == screen) {
            list.pages[list.count++] = page;
        }
    }
    return list;
}

PageList open_pages_of(Ui *ui, ScreenId screen) {
    PageList list = {.count = 0};
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        if (ui_screen_of(ui, page) == screen && ui_page_is_open(ui, page)) {
            list.pages[list.count++] = page;
        }
    }
    return list;
}

ScreenId screen_on_show(const Ui *ui) {
    return ui->sitemap->pages[ui->page].screen;
}

bool screen_is_open(Ui *ui, ScreenId screen) {
    return open_pages_of(ui, screen).count > 0;
}

bool page_has_news(Ui *ui, PageId page) {
    const View *view = ui_page_view(ui, page);
    return page != ui->page && (ui->page_is_new[page] || (view->has_news != NULL && view->has_news(ui)));
}

PageId page_beside(Ui *ui, int step) {
    const PageList open = open_pages_of(ui, screen_on_show(ui));
    for (int i = 0; i < open.count; i++) {
        if (open.pages[i] == ui->page) {
            return open.pages[(i + open.count + step) % open.count];
        }
    }
    return PAGE_MINE;
}

/* A locked page where none is open, so that ui_show says what opens it. */
static PageId destination(Ui *ui, ScreenId screen) {
    if (screen == screen_on_show(ui)) {
        return page_beside(ui, 1);
    }
    if (ui_screen_of(ui, ui->goal_page) == screen) {
        return ui->goal_page;
    }
    const PageList open = open_pages_of(ui, screen);
    for (int i = 0; i < open.count; i++) {
        if (ui->page_is_new[open.pages[i]]) {
            return open.pages[i];
        }
    }
    if (ui_page_is_open(ui, ui->last_pages[screen])) {
        return ui->last_pages[screen];
    }
    return open.count > 0 ? open.pages[0] : pages_of(ui, screen).pages[0];
}

void navigate_to(Ui *ui, ScreenId screen) {
    ui_show(ui, destination(ui, screen));
}

void navigation_update(Ui *ui) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        const bool open = ui_page_is_open(ui, page);
        /* Of pages that open together, such as a new screen's, the first speaks for all. */
        const bool follows = page > PAGE_MINE && ui_screen_of(ui, page - 1) == ui_screen_of(ui, page) &&
                             ui->sitemap->pages[page - 1].feature == ui->sitemap->pages[page].feature &&
                             ui_page_view(ui, page)->is_open == NULL;
        ui->page_is_new[page] |= open && !ui->page_was_open[page] && !follows;
        ui->page_was_open[page] |= open;
    }
    if (!ui_page_is_open(ui, ui->page)) {
        ui_show(ui, PAGE_MINE);
    }
}
