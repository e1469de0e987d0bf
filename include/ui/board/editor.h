/* A hand over a board. It changes no layout itself: a move returns the layout that it would make. */
#ifndef PAYDIRT_UI_BOARD_EDITOR_H
#define PAYDIRT_UI_BOARD_EDITOR_H

#include "galleries/board.h"

enum { THE_TRAY = -1 };

/* What is in hand stays in the layout until it is put down, so nothing is lost by leaving. */
typedef struct {
    const Kit *kit;
    const BoardLayout *layout;
    int berth;    /* under the cursor, or where it last was on the board */
    bool in_tray; /* the cursor is on `spare` instead, and the hand is empty */
    int spare;
    int held;     /* a piece or a fitting, or NO_PIECE */
    BitSet group; /* or else whole berths, where they were picked up */
    int from;     /* the berth where the cursor picked up what it holds, or THE_TRAY */
} Editor;

Editor editor_over(const Kit *kit, const BoardLayout *layout);
bool editor_holds(const Editor *editor);
/* Call before each use, since the foreman may have moved things, and the kit may have changed. */
void editor_settle(Editor *editor);

/* Below the lowest gallery is the tray. A group stops at the board's edges. */
void editor_step(Editor *editor, int down, int toward_face);
void editor_go_to(Editor *editor, int berth);
/* The piece in hand, or else what is under the cursor: a piece before a fitting. It may be NO_PIECE. */
int editor_chosen(const Editor *editor);

/* Picks up the piece or fitting, which must be under the cursor. */
void editor_pick_up(Editor *editor, int piece);
/* A spare comes into the hand over the nearest berth that has room for it. It takes the place of another
 * spare of its layer without moving, so that spares can be tried in turn in one berth. */
void editor_take_spare(Editor *editor, int piece);
/* Takes a spare of the piece in hand, or else goes to one that stands on the board. */
void editor_fetch(Editor *editor, int piece);
/* Picks up the column, and at each further call the gallery, then everything, then nothing. */
void editor_widen(Editor *editor);
void editor_let_go(Editor *editor);

/* The berths over which the hand holds something. */
BitSet editor_hovered(const Editor *editor);
/* The layout if what is in hand were put down. A piece in its way goes to where the hand started, or
 * for a spare to the nearest empty berth. */
BoardLayout editor_preview(const Editor *editor);
/* The layout without the group's contents, or else without the chosen piece. */
BoardLayout editor_without_chosen(const Editor *editor);

#endif
