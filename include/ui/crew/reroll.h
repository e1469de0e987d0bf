/* Rerolling a mod's secondaries, with every outcome shown. */
#ifndef PAYDIRT_UI_CREW_REROLL_H
#define PAYDIRT_UI_CREW_REROLL_H

#include "ui/ui.h"

void reroll_open(Ui *ui, int mod);

#endif
