/* The row that names the nearest goal, and the one key that follows it from every page. The key does what has
 * one right answer, and leads to what is a choice. It never sells a claim or leaves a world. */
#ifndef PAYDIRT_UI_GOAL_LINE_H
#define PAYDIRT_UI_GOAL_LINE_H

#include "ui/ui.h"

/* It acts on the goal as last drawn, which is what the player has seen. */
extern const Action FOLLOW_GOAL_ACTION;

void draw_goal(Ui *ui, Rect row, bool with_timers);

#endif
