/* What both pages of the Mods screen can do to the whole bag. */
#ifndef PAYDIRT_UI_CREW_CHORES_H
#define PAYDIRT_UI_CREW_CHORES_H

#include "game/systems/crew/bag.h"
#include "ui/dialogs/outfit.h"

extern const View BAG_PAGE;
extern const View WORKSHOP_PAGE;

/* Asks first. */
void chores_scrap_matching(Ui *ui, BagFilter filter);

void chores_run_tidy(Ui *ui, int key);
void chores_run_level_best(Ui *ui, int key);
void chores_run_collect(Ui *ui, int key);
bool chores_collect_applies(Ui *ui);

/* How full the bag is, and the scrap in hand, from the right of a frame's edge. */
void draw_stores(Ui *ui, Rect *edge);
/* The three keys that look after the bag, each with what it does. */
void draw_routine(Ui *ui, Rect *area);

#define TIDY_ACTION                                                                        \
    {                                                                                      \
        .key = 't', .hint = "tidy", .help = "Scrap the junk: mods that would help nobody", \
        .run = chores_run_tidy                                                             \
    }
#define LEVEL_BEST_ACTION                                                                    \
    {                                                                                        \
        .key = 'b', .hint = "level best", .help = "Spend all scrap where it does most good", \
        .run = chores_run_level_best, .spends = true                                         \
    }
#define COLLECT_ACTION                                                                             \
    {                                                                                              \
        .key = 'w', .hint = "take waiting", .help = "Take in the finds that wait outside the bag", \
        .run = chores_run_collect, .applies = chores_collect_applies                               \
    }
#define CHORE_ACTIONS COLLECT_ACTION, OUTFIT_ACTION, TIDY_ACTION, LEVEL_BEST_ACTION, UNDO_ACTION

#endif
