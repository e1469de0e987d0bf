/* The keys that arrange a board, for any view that has one. The view calls arranging_begin as it is entered,
 * has ARRANGING_ACTIONS in its table, and draws with ui/board/desk.h. One board is arranged at a time. */
#ifndef PAYDIRT_UI_BOARD_ARRANGING_H
#define PAYDIRT_UI_BOARD_ARRANGING_H

#include "ui/board/editor.h"
#include "ui/board/plan.h"
#include "ui/ui.h"

enum { UNDO_STEPS = 32 };

/* Stores a layout where the board is kept. It is only ever given one that the kit can make. */
typedef void LayOut(Ui *ui, const BoardLayout *layout);

typedef struct {
    BoardLayout steps[UNDO_STEPS];
    int count;
} LayoutStack;

typedef struct {
    Editor editor;
    LayOut *lay_out;
    int board;
    LayoutStack undo, redo;
    BoardLook look;
    bool showed_pictures; /* in the last frame */
    int clicked;          /* a berth, or MAX_BERTHS plus a spare, until Enter has read it; else NONE */
} Arranging;

/* Returns the hand, empty. The cursor and the steps to undo last until another board is begun. `board` tells
 * apart those that are kept in the same place, and NONE is a new one each time. */
Editor *arranging_begin(Ui *ui, const Kit *kit, const BoardLayout *layout, LayOut *lay_out, int board);
/* Returns the state, with the hand made to agree with the kit and the layout as they are now. */
Arranging *arranging_now(Ui *ui);
/* Lays it out as a step that can be undone, and says what became of the haul after `what`, or why the
 * kit cannot make it. */
void arranging_lay_out(Ui *ui, const BoardLayout *layout, const char *what);
/* Call before something else changes the layout at the player's wish, so that it can be undone. It
 * empties the hand. */
void arranging_note_step(Ui *ui);

/* These are for the table below. */
void arranging_press(Ui *ui);
bool arranging_holds(Ui *ui);
bool arranging_has_spares(Ui *ui);
bool arranging_has_fittings(Ui *ui);
bool arranging_is_large(Ui *ui);

#define ARRANGING_ACTION(its_key, its_twin, its_hint, its_help, when)                 \
    {                                                                                 \
        .key = (its_key), .twin = (its_twin), .hint = (its_hint), .help = (its_help), \
        .run = arranging_press, .applies = (when)                                     \
    }

/* They take the arrows, Enter, n, N, f, x, u, r, v and w, and Esc while something is in hand. */
#define ARRANGING_ACTIONS                                                                                   \
    ARRANGING_ACTION(K_ENTER, K_NONE, "put down", "Put down what is in hand (or click its berth)",          \
                     arranging_holds),                                                                      \
        ARRANGING_ACTION(K_ENTER, K_NONE, "pick up", "Pick up what is chosen (or click it again)", NULL),   \
        ARRANGING_ACTION(K_ESCAPE, K_NONE, "cancel", "Let go, and change nothing", arranging_holds),        \
        ARRANGING_ACTION(K_LEFT, K_RIGHT, NULL, "Move along a gallery, or the spares", NULL),               \
        ARRANGING_ACTION(K_UP, K_DOWN, NULL, "Move between the galleries and the spares", NULL),            \
        ARRANGING_ACTION('n', K_NONE, "spare", "Take the next spare in hand", arranging_has_spares),        \
        ARRANGING_ACTION('N', K_NONE, NULL, "Take the previous spare", arranging_has_spares),               \
        ARRANGING_ACTION('f', K_NONE, "fitting", "Pick up the fitting under a piece, or a spare one",       \
                         arranging_has_fittings),                                                           \
        ARRANGING_ACTION('x', K_NONE, "remove", "Take it off the board, to the spares", NULL),              \
        ARRANGING_ACTION('u', K_NONE, "undo", "Undo a move", NULL),                                         \
        ARRANGING_ACTION('r', K_NONE, NULL, "Redo it", NULL),                                               \
        ARRANGING_ACTION('v', K_NONE, "view", "Show pictures, or the chart", arranging_is_large),           \
        ARRANGING_ACTION('w', K_NONE, "group", "Pick up the column; again, the gallery; again, everything", \
                         arranging_is_large)

#endif
