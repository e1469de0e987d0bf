/* A screen that is a row of pages. Each page is a view with actions of its own, and leaves the left of its
 * top row free for the pages' names. */
#ifndef PAYDIRT_UI_PAGES_H
#define PAYDIRT_UI_PAGES_H

#include "ui/ui.h"

/* The rest of such a screen's table. */
#define VIEW_PAGES(table)                                                                               \
    .pages = (table), .page_count = COUNT_OF(table), .state_size = sizeof(int), .actions = &PAGES_TURN, \
    .action_count = 1, .draw = pages_draw, .has_compact_form = true

extern const Action PAGES_TURN;

void pages_draw(Ui *ui, Rect body);
/* The page that is showing, or `view` itself where it has none. */
const View *pages_current(Ui *ui, const View *view);

#endif
