/* From a key or a click to its action. */
#ifndef PAYDIRT_UI_KEYS_H
#define PAYDIRT_UI_KEYS_H

#include "ui/actions.h"

/* False under a dialog that would keep it. */
bool key_reaches_page(Ui *ui, int key);
/* A key, a click or the wheel, against the frame as last drawn. */
void keys_handle(Ui *ui, Input input);
/* The harmless half of a click: chooses what is under it, and presses nothing. */
Hotspot keys_choose_under(Ui *ui, Input input);
/* As if the player had pressed it afresh. */
void ui_press(Ui *ui, int key);

#endif
