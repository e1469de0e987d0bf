/* The bottom of every frame: the message, the timers and the hints. */
#ifndef PAYDIRT_UI_FOOTER_H
#define PAYDIRT_UI_FOOTER_H

#include "ui/ui.h"

/* The answer to the last key, or else the latest news. A long one grows upward from `row`. Returns whether
 * there was one. */
bool draw_message(Ui *ui, Rect row);
/* Waiting glints and running effects, from the right. */
void draw_timers(Ui *ui, Rect *row);
void draw_hints(Ui *ui, Rect row);

#endif
