/* What the Bag and Workshop pages can both do to the whole bag. */
#ifndef PAYDIRT_UI_CREW_BAG_ACTIONS_H
#define PAYDIRT_UI_CREW_BAG_ACTIONS_H

#include "game/systems/crew/bag.h"
#include "ui/dialogs/outfit.h"

void bag_ask_to_scrap(Ui *ui, BagFilter filter);

void bag_run_tidy(Ui *ui, int key);
void bag_run_level_best(Ui *ui, int key);
void bag_run_collect(Ui *ui, int key);
bool bag_collect_applies(Ui *ui);

/* A mod is news until a page that shows it has been on show. */
Pace bag_mark_seen(Ui *ui);
bool bag_has_news(Ui *ui);

/* How full the bag is, from the right of a frame's edge. */
void draw_stores(Ui *ui, Rect *edge);
/* The three keys that look after the bag, each with what it does. */
void draw_routine(Ui *ui, Rect *area);

#define TIDY_ACTION \
    { .key = 't', .hint = "tidy", .help = "Scrap the junk: mods that would help nobody", .run = bag_run_tidy }
#define LEVEL_BEST_ACTION                                                                    \
    {                                                                                        \
        .key = 'b', .hint = "level best", .help = "Spend all scrap where it does most good", \
        .run = bag_run_level_best, .spends = true                                            \
    }
#define COLLECT_ACTION                                                                             \
    {                                                                                              \
        .key = 'w', .hint = "take waiting", .help = "Take in the finds that wait outside the bag", \
        .run = bag_run_collect, .applies = bag_collect_applies                                     \
    }
#define BAG_ACTIONS COLLECT_ACTION, OUTFIT_ACTION, TIDY_ACTION, LEVEL_BEST_ACTION, UNDO_ACTION

#endif
