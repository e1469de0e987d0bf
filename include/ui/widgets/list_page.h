/* The layout that most pages share: a list, and a panel with the detail of its chosen row. In the compact
 * view the panel becomes a few bare rows under the list. */
#ifndef PAYDIRT_UI_WIDGETS_LIST_PAGE_H
#define PAYDIRT_UI_WIDGETS_LIST_PAGE_H

#include "base/text.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    Rect list;        /* for list_begin */
    Rect top_edge;    /* of the list's frame */
    Rect bottom_edge; /* empty in the compact view */
    Rect note;        /* the edge that has room for a note on its right */
    Rect side;        /* for draw_detail */
} ListPage;

/* Draws the list's frame. */
ListPage draw_list_page(Ui *ui, Rect body, const char *title);
/* In the compact view, gives the detail this many rows and the list the rest, but at least one. */
void list_page_limit_detail(const Ui *ui, ListPage *page, int rows);
/* Draws the detail's panel, and returns its inside. */
Rect draw_detail(Ui *ui, const ListPage *page, const char *title);
/* Fills the list and the detail of a page that has no rows. */
void draw_no_rows(Ui *ui, const ListPage *page, const char *heading, const char *text);

#endif
