#include "ui/navigation.h"

const char *const SCREEN_NAMES[SCREEN_COUNT] = {"Mine", "Upgrades", "Parlour", "Dig",
                                                "Crew", "Claim",    "Ledger",  "Settings"};
const char SCREEN_KEYS[] = "12345670";

ScreenId screen_of(const Ui *ui, PageId page) {
    return ui->sitemap->pages[page].screen;
}

BitSet pages_of(const Ui *ui, ScreenId screen) {
    BitSet pages = 0;
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        pages |= screen_of(ui, page) == screen ? set_of((int)page) : 0;
    }
    return pages;
}

BitSet open_pages_of(Ui *ui, ScreenId screen) {
    const BitSet pages = pages_of(ui, screen);
    BitSet open = 0;
    FOR_EACH_IN_SET (page, pages) {
        open |= ui_page_is_open(ui, (PageId)page) ? set_of(page) : 0;
    }
    return open;
}

/* Of pages that open together, such as a new screen's, the first speaks for all. */
bool page_is_new(const Ui *ui, PageId page) {
    const PageInfo *info = &ui->sitemap->pages[page];
    return !ui->page_known[page] && (info->screen != info[-1].screen || info->feature != info[-1].feature ||
                                     info->view->is_open != NULL);
}

bool page_has_news(Ui *ui, PageId page) {
    const View *view = ui_page_view(ui, page);
    return page_is_new(ui, page) || (view->has_news != NULL && view->has_news(ui));
}

PageId page_beside(Ui *ui, int step) {
    const BitSet open = open_pages_of(ui, screen_of(ui, ui->page));
    int page = (int)ui->page;
    do {
        page = (page + PAGE_COUNT + step) % PAGE_COUNT;
    } while (page != (int)ui->page && !set_has(open, page));
    return (PageId)page;
}

/* A locked page where none is open, so that ui_show says what opens it. */
static PageId destination(Ui *ui, ScreenId screen) {
    const BitSet open = open_pages_of(ui, screen);
    if (screen == screen_of(ui, ui->page)) {
        return page_beside(ui, 1);
    }
    if (set_has(open, (int)ui->goal_page)) {
        return ui->goal_page;
    }
    FOR_EACH_IN_SET (page, open) {
        if (page_is_new(ui, (PageId)page)) {
            return (PageId)page;
        }
    }
    if (set_has(open, (int)ui->last_pages[screen])) {
        return ui->last_pages[screen];
    }
    return (PageId)set_next(open != 0 ? open : pages_of(ui, screen), 0);
}

void navigate_to(Ui *ui, ScreenId screen) {
    ui_show(ui, destination(ui, screen));
}
