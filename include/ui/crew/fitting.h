/* Wearing a mod by hand, with the crew shown before and after. */
#ifndef PAYDIRT_UI_CREW_FITTING_H
#define PAYDIRT_UI_CREW_FITTING_H

#include "ui/ui.h"

/* Chooses who wears this mod. */
void fitting_open_mod(Ui *ui, int mod);
/* Chooses what this recruit wears, slot by slot. */
void fitting_open_recruit(Ui *ui, int recruit);

#endif
