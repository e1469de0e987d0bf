/* From a key or a click to its action. */
#ifndef PAYDIRT_UI_KEYS_H
#define PAYDIRT_UI_KEYS_H

#include "ui/actions.h"

/* The input's key. A Cyrillic, Greek or Hebrew letter gives the Latin one that is in its place. */
int key_by_position(Input input);
/* False under a dialog that would keep it. */
bool key_reaches_page(Ui *ui, int key);
/* A key, a click or the wheel, against the frame as last drawn. */
void keys_handle(Ui *ui, Input input);
/* For a click that may only have been meant for the focus. Where it would spend, it only chooses what is
 * under it, and this returns true. */
bool keys_hold_back(Ui *ui, Input click);
/* As if the player had pressed it afresh. */
void ui_press(Ui *ui, int key);

#endif
