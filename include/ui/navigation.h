/* Which screens and pages are open or have news, and where a key leads among them. */
#ifndef PAYDIRT_UI_NAVIGATION_H
#define PAYDIRT_UI_NAVIGATION_H

#include "ui/ui.h"

typedef struct {
    PageId pages[PAGE_COUNT];
    int count;
} PageList;

PageList pages_of(const Ui *ui, ScreenId screen);
PageList open_pages_of(Ui *ui, ScreenId screen);
ScreenId screen_on_show(const Ui *ui);
bool screen_is_open(Ui *ui, ScreenId screen);
/* Never for the page on show. */
bool page_has_news(Ui *ui, PageId page);
/* The open page before (-1) or after (1) the one on show, going round its screen. */
PageId page_beside(Ui *ui, int step);

/* What a screen's digit does: it follows a message or the goal there, or shows a page that is new, or else
 * the last one seen. Pressed again, it turns the page. */
void navigate_to(Ui *ui, ScreenId screen);
/* Marks the pages that have just opened, and leaves one that has closed. */
void navigation_update(Ui *ui);

#endif
