/* The dialog in which the player picks a recruit's set, and with it their word. */
#ifndef PAYDIRT_UI_CREW_SETS_H
#define PAYDIRT_UI_CREW_SETS_H

#include "ui/ui.h"

void sets_open(Ui *ui, int recruit);

#endif
