/* A list page of things to buy, choose or win: perks, rights, charters, hard claims, achievements and
 * charms. A page says how each of its rows stands, and they are all drawn alike. */
#ifndef PAYDIRT_UI_WIDGETS_ENTRY_PAGE_H
#define PAYDIRT_UI_WIDGETS_ENTRY_PAGE_H

#include "ui/widgets/list_page.h"

typedef enum { STANDING_SHUT, STANDING_OPEN, STANDING_READY, STANDING_DONE } Standing;

/* Only `entry` is required. */
typedef struct {
    Entry entry;
    Standing standing;
    Style style;        /* of the name, where it is not to show the standing */
    Text before, after; /* the name, in the list */
    Text tag;           /* ends the row, as a button where it is ready */
    const char *verb;   /* for Enter's button */
    bool has_bar;
    double progress;
    Text does, warning; /* the compact view shows these, */
    Text note;          /* and not this */
    const char *emblem; /* faint while there is a bar to fill */
} EntryRow;

/* A roomy list says what each row does in a second line. Any other does so only where it is wide. */
ListPage draw_entry_page(Ui *ui, Rect body, List *list, int count, bool is_roomy,
                         EntryRow (*describe)(Ui *ui, int row));

#endif
