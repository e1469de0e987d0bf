/* What the keys do in the back room's shop. */
#ifndef PAYDIRT_UI_PARLOUR_SHOPPING_H
#define PAYDIRT_UI_PARLOUR_SHOPPING_H

#include "ui/parlour/counter.h"

/* For a key that the page's actions give to the shop, as the counter stands. */
void shopping_press(Ui *ui, Counter *counter, int key);

#endif
