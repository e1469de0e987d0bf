/* The living picture of the mine: the board, in its ground, with the player at the first face. */
#ifndef PAYDIRT_UI_MINE_SCENE_H
#define PAYDIRT_UI_MINE_SCENE_H

#include "ui/board/picture.h"

/* For a panel that shows the pieces of the largest board. */
enum { SCENE_LEAST_ROWS = 14 };

/* The game's own board, which nobody is arranging. */
BoardSight scene_sight(const Ui *ui);
/* A click on the rock swings, where `swings` is set. */
BoardPlan scene_draw(Ui *ui, Rect rect, const BoardSight *sight, bool swings);
/* Names the stratum and gives the haul, on a frame's edge. Returns what is left of the edge. */
Rect scene_draw_title(Ui *ui, Rect edge, double haul);
/* The game's own board, in a frame with that title. */
void scene_draw_panel(Ui *ui, Rect rect);
/* What is left of the rules above and below a board. The compact view has one for both. */
typedef struct {
    Rect top, foot;
} DeskEdges;

/* The board that is being arranged, with its desk (ui/board/desk.h), in the whole window. */
DeskEdges scene_draw_desk(Ui *ui, Rect body, const BoardSight *sight, const char *lesson);
/* A bit of gallery with one rig in it, or the player for NONE, where `rect` has room. */
void scene_draw_close_up(Ui *ui, Rect rect, int rig);
/* Swings, and shows it: the pick, the chips, and what it brought up. */
void scene_swing(Ui *ui);

#endif
