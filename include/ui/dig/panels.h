/* The panels beside the dig: props, the veins at work, the partner, and what the marks mean. */
#ifndef PAYDIRT_UI_DIG_PANELS_H
#define PAYDIRT_UI_DIG_PANELS_H

#include "ui/ui.h"

enum { PANELS_LEAST_WIDTH = 21, PANELS_MOST_WIDTH = 34 };

/* `armed` while the partner's tool waits to be aimed. */
void panels_draw(Ui *ui, Rect rect, bool armed);
/* For the compact view: as much as there are rows for. */
void panels_draw_brief(Ui *ui, Rect rect);

#endif
