/* What every page of the crew's tab can do to the whole bag. */
#ifndef PAYDIRT_UI_CREW_BAG_ACTIONS_H
#define PAYDIRT_UI_CREW_BAG_ACTIONS_H

#include "ui/crew/outfit.h"

void bag_run_tidy(Ui *ui, int key);
bool bag_tidy_applies(Ui *ui);

/* A mod is news until it is tidied, or a page that shows it has been on show. */
Pace bag_mark_seen(Ui *ui);
bool bag_has_news(Ui *ui);

/* How full the bag is, from the right of a frame's edge. */
void draw_stores(Ui *ui, Rect *edge);
/* Lit while there is something to tidy. */
void draw_tidy_button(Ui *ui, Rect *row);

#define TIDY_ACTION                                                                                         \
    {                                                                                                       \
        .key = 't', .hint = "tidy", .help = "Wear the best mods, scrap the junk and spend scrap on levels", \
        .run = bag_run_tidy, .applies = bag_tidy_applies, .spends = true                                    \
    }
#define BAG_ACTIONS TIDY_ACTION, OUTFIT_ACTION, UNDO_ACTION

#endif
