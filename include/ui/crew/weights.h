/* The editor of the player's own priorities and weights for Outfit. */
#ifndef PAYDIRT_UI_CREW_WEIGHTS_H
#define PAYDIRT_UI_CREW_WEIGHTS_H

#include "ui/ui.h"

void weights_open(Ui *ui);

#endif
