/* The crew's round of chores, and its report. */
#ifndef PAYDIRT_UI_CREW_ROUND_H
#define PAYDIRT_UI_CREW_ROUND_H

#include "ui/ui.h"

void round_run(Ui *ui);

#endif
