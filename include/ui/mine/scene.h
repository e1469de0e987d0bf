/* The living picture of the mine. */
#ifndef PAYDIRT_UI_MINE_SCENE_H
#define PAYDIRT_UI_MINE_SCENE_H

#include "ui/ui.h"

/* For a panel: one gallery, with rock above and below it. */
enum { SCENE_LEAST_ROWS = 9 };

void scene_draw(Ui *ui, Rect rect);
/* In a frame that names the stratum. */
void scene_draw_panel(Ui *ui, Rect rect);
/* A bit of gallery with one rig in it, or the player for NONE, where `rect` has room. */
void scene_draw_close_up(Ui *ui, Rect rect, int rig);
/* Shows the swing that has just been done: the pick, the chips, and what it brought up. */
void scene_swing(Ui *ui);

#endif
