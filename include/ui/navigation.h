/* Which screens and pages are open or have news, and where a key leads among them. */
#ifndef PAYDIRT_UI_NAVIGATION_H
#define PAYDIRT_UI_NAVIGATION_H

#include "base/set.h"
#include "ui/ui.h"

/* Each screen has a name, and a digit that leads to it. */
extern const char *const SCREEN_NAMES[SCREEN_COUNT];
extern const char SCREEN_KEYS[SCREEN_COUNT + 1];

ScreenId screen_of(const Ui *ui, PageId page);
BitSet pages_of(const Ui *ui, ScreenId screen);
BitSet open_pages_of(Ui *ui, ScreenId screen);
/* Whether an open page has not been visited yet. */
bool page_is_new(const Ui *ui, PageId page);
bool page_has_news(Ui *ui, PageId page);
/* The open page before (-1) or after (1) the one on show, going round its screen. */
PageId page_beside(Ui *ui, int step);

/* What a screen's digit does: it follows the goal there, or shows a page that is new, or else the last one
 * seen. Pressed again, it turns the page. */
void navigate_to(Ui *ui, ScreenId screen);

#endif
