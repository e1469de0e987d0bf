/* From a key or a click to its action. */
#ifndef PAYDIRT_UI_KEYS_H
#define PAYDIRT_UI_KEYS_H

#include "ui/ui.h"

enum { MAX_LIVE_ACTIONS = 48 };
/* Follows the goal line. Every letter is some page's own. */
enum { GOAL_KEY = '.' };

typedef struct {
    Action rows[MAX_LIVE_ACTIONS];
    int count;
    int own_count; /* the view's come first, then those that work everywhere */
} ActionList;

/* All that keys do in this view as things stand, each key once. */
ActionList actions_of(Ui *ui, const View *view);

/* Rows for a view's table. The first is for a view whose state is, or starts with, its List. */
#define CHOOSE_ACTION(its_help) \
    { .key = K_UP, .twin = K_DOWN, .hint = "choose", .help = (its_help), .run = ui_move_in_list }
void ui_move_in_list(Ui *ui, int key);
void ui_sell_ore(Ui *ui, int key);
void ui_take_glints(Ui *ui, int key);
void ui_close_dialog(Ui *ui, int key);

/* False under a dialog that would keep it. */
bool key_reaches_page(Ui *ui, int key);
/* A key, a click or the wheel, against the frame as last drawn. */
void keys_handle(Ui *ui, Input input);
/* As if the player had pressed it afresh. */
void ui_press(Ui *ui, int key);

#endif
