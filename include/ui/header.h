/* The top of every frame: the player's figures, and the tabs. */
#ifndef PAYDIRT_UI_HEADER_H
#define PAYDIRT_UI_HEADER_H

#include "ui/ui.h"

void draw_header(Ui *ui, Rect row);
void draw_tabs(Ui *ui, Rect row);

#endif
