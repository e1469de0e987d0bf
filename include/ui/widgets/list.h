/* A scrolling list with one chosen row:
 *
 *     for (ListRow row = list_begin(canvas, &list, rect, count, 1, K_ENTER); list_next(&row);) {
 *         draw_text(canvas, row.rect, INK_TEXT, "%s", names[row.index]);
 *     }
 *
 * The marker and the scroll bar stand in the columns on either side of `rect`: a panel's margins. */
#ifndef PAYDIRT_UI_WIDGETS_LIST_H
#define PAYDIRT_UI_WIDGETS_LIST_H

#include "ui/term/canvas.h"

/* Starts zeroed. */
typedef struct {
    int chosen;
    int first;          /* the topmost row in view */
    int count, visible; /* as last drawn */
} List;

typedef struct {
    int index;
    Rect rect;
    bool chosen;
    /* The rest is the list's own. */
    Canvas *canvas;
    List *list;
    Rect left;
    int height, key;
} ListRow;

/* Rows are `height` high. A click chooses a row, and a click on the chosen row presses `key`. */
ListRow list_begin(Canvas *canvas, List *list, Rect rect, int count, int height, int key);
bool list_next(ListRow *row);
/* Makes a click on a part of a row choose the row and press `key` at once. */
void list_on_click(const ListRow *row, Rect part, int key);

/* "[label]", off the right of `*line`, that does the same. It is lit in the chosen row only. */
void list_button(const ListRow *row, Rect *line, int key, const char *label);

/* Follows the arrows, PgUp, PgDn, Home and End. */
void list_move(List *list, int key);

enum { LISTING_CAPACITY = 512 };

/* For rows that come, go or change places: the choice follows the thing, not the row. Starts zeroed. */
typedef struct {
    List list;
    int ids[LISTING_CAPACITY];
    int count;
} Listing;

/* Call before each list_begin. Where the chosen thing has gone, the choice keeps its row. Returns whether any
 * row now holds another thing, for guard_note_moved_rows. */
bool listing_fill(Listing *listing, const int *ids, int count);
/* As last filled, which is what the player saw. NONE in an empty list. */
int listing_chosen(const Listing *listing);

/* Moves the choice to this thing, where it is listed. */
void listing_choose(Listing *listing, int id);

/* For text that scrolls with no chosen row: `list->first` follows list_move line by line. */
void list_scroll(Canvas *canvas, List *list, Rect rect, int lines);

#endif
