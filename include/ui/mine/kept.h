/* The layouts that the player keeps. */
#ifndef PAYDIRT_UI_MINE_KEPT_H
#define PAYDIRT_UI_MINE_KEPT_H

#include "ui/ui.h"

/* Call only while the mine's board is being arranged. */
void kept_open(Ui *ui);

#endif
