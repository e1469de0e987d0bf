/* What keys do: a view's own actions, and those that all views share. */
#ifndef PAYDIRT_UI_ACTIONS_H
#define PAYDIRT_UI_ACTIONS_H

#include "ui/ui.h"

enum { MAX_LIVE_ACTIONS = 48 };
/* These follow the goal line and open the log. Every small letter is some page's own. */
enum { GOAL_KEY = '.', LOG_KEY = 'L' };

typedef struct {
    Action rows[MAX_LIVE_ACTIONS];
    int count;
    int own_count; /* the view's come first, then those that work everywhere */
} ActionList;

/* All that keys do in this view as things stand, each key once. */
ActionList actions_of(Ui *ui, const View *view);
/* What the key does in the topmost view. Its `run` is NULL where that is nothing. */
Action action_on(Ui *ui, int key);

/* Rows for a view's table. The first is for a view whose state is, or starts with, its List. */
#define CHOOSE_ACTION(its_help) \
    { .key = K_UP, .twin = K_DOWN, .hint = "choose", .help = (its_help), .run = ui_move_in_list }
/* Two rows for cards that stand side by side, among which all four arrows move. `its_run` calls list_move. */
#define CHOOSE_CARD_ACTIONS(its_help, its_run, when)                                         \
    {.key = K_LEFT,                                                                          \
     .twin = K_RIGHT,                                                                        \
     .hint = "choose",                                                                       \
     .help = (its_help),                                                                     \
     .run = (its_run),                                                                       \
     .applies = (when)},                                                                     \
    {                                                                                        \
        .key = K_UP, .twin = K_DOWN, .help = (its_help), .run = (its_run), .applies = (when) \
    }
void ui_move_in_list(Ui *ui);
void ui_sell_ore(Ui *ui);
void ui_take_glints(Ui *ui);

#endif
