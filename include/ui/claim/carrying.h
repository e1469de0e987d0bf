/* Choosing the one piece that comes through the door. */
#ifndef PAYDIRT_UI_CLAIM_CARRYING_H
#define PAYDIRT_UI_CLAIM_CARRYING_H

#include "ui/ui.h"

/* Stores the choice and calls `after`: at once, with NO_PIECE, where nothing can be carried to that world. */
void carrying_choose(Ui *ui, int world, int *carried, void (*after)(Ui *ui));

#endif
