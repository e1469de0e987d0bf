/* The row that names the nearest goal, and leads to it. */
#ifndef PAYDIRT_UI_GOAL_LINE_H
#define PAYDIRT_UI_GOAL_LINE_H

#include "ui/ui.h"

void draw_goal(Ui *ui, Rect row, bool with_timers);

#endif
