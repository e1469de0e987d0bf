/* A fight for the next rank. It is decided and saved at once, and what is watched is a replay. */
#ifndef PAYDIRT_UI_CREW_FIGHT_H
#define PAYDIRT_UI_CREW_FIGHT_H

#include "ui/ui.h"

void fight_watch(Ui *ui);

#endif
