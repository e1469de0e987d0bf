/* The top row of every frame: the player's money, income and other currencies. */
#ifndef PAYDIRT_UI_HEADER_H
#define PAYDIRT_UI_HEADER_H

#include "ui/ui.h"

void draw_header(Ui *ui, Rect row);
/* "◎ spins, ◆ crystals", for the currencies that it shows; it has not always room for their names. */
void header_explain_signs(const Ui *ui, char *text, size_t size);

#endif
