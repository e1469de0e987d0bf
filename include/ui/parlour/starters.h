/* The choice of a night's first charm. */
#ifndef PAYDIRT_UI_PARLOUR_STARTERS_H
#define PAYDIRT_UI_PARLOUR_STARTERS_H

#include "ui/ui.h"
#include "ui/widgets/list.h"

void draw_starters(Ui *ui, Rect body, List *cards);

#endif
