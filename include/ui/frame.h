/* A whole frame: the header, the tabs, the screen and its dialogs, the message, the goal and the hints. */
#ifndef PAYDIRT_UI_FRAME_H
#define PAYDIRT_UI_FRAME_H

#include "ui/ui.h"

/* 23 rows are what a multiplexer leaves of 24. */
enum { FULL_WIDTH = 80, FULL_HEIGHT = 23, LEAST_WIDTH = 40, LEAST_HEIGHT = 10 };

void ui_resize(Ui *ui, int width, int height);
/* Reads the game's events, opens the pages that are due, and lets the views move on to `now`. */
Pace ui_update(Ui *ui, double now);
/* Draws into ui->canvas. */
void ui_draw(Ui *ui);
/* Redraws only the header's figures and the goal, over the last frame. */
void ui_draw_figures(Ui *ui);
/* Whether the window has room to draw the screen. */
bool ui_screen_fits(const Ui *ui);

#endif
