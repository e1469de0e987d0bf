/* The mine screen's keys that buy, or say how long the wait is. */
#ifndef PAYDIRT_UI_MINE_BUYING_H
#define PAYDIRT_UI_MINE_BUYING_H

#include "ui/ui.h"

/* `gain` is in income. */
void say_rigs_bought(Ui *ui, int rig, int count, double gain);
/* Buys by the foremen's policy while the money lasts, and says what is being saved for. */
void buy_all(Ui *ui);
void sink_shaft(Ui *ui);

#endif
