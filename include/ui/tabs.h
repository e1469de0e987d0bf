/* The row of tabs, and the names of a screen's pages. */
#ifndef PAYDIRT_UI_TABS_H
#define PAYDIRT_UI_TABS_H

#include "ui/ui.h"

void draw_tabs(Ui *ui, Rect row);
/* Over the top row of `body`, where the screen on show has more than one page. */
void draw_page_names(Ui *ui, Rect body);

#endif
