/* A whole frame: the header, the tabs, the page and its dialogs, the message, the goal and the hints. */
#ifndef PAYDIRT_UI_FRAME_H
#define PAYDIRT_UI_FRAME_H

#include "ui/ui.h"

/* Handles a key, a click or the wheel. */
void ui_handle(Ui *ui, Input input);
/* Reads the game's events, opens the pages that are due, and lets the views move on to `now`. */
Pace ui_update(Ui *ui, double now);
/* Draws into ui->canvas. */
void ui_draw(Ui *ui);
/* Redraws only the header's figures and the goal, over the last frame. */
void ui_draw_figures(Ui *ui);
/* In place of a frame, while a long absence is being paid. */
void ui_draw_catch_up(Ui *ui, double share);

#endif
