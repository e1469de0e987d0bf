/* The top of every frame: the player's money and other currencies, the tabs, and the names of the pages. */
#ifndef PAYDIRT_UI_HEADER_H
#define PAYDIRT_UI_HEADER_H

#include "base/text.h"
#include "ui/ui.h"

void draw_header(Ui *ui, Rect row);
/* "◎ tokens, ◆ crystals", for the currencies that it shows; it has not always room for their names. */
Text header_explain_signs(const Ui *ui);
void draw_tabs(Ui *ui, Rect row);
/* Over the top row of `body`, where the screen on show has more than one page. */
void draw_page_names(Ui *ui, Rect body);

#endif
