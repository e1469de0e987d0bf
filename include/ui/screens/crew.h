/* The Crew page's cursor, for the goal line. */
#ifndef PAYDIRT_UI_SCREENS_CREW_H
#define PAYDIRT_UI_SCREENS_CREW_H

#include "ui/ui.h"

int crew_page_chosen(Ui *ui);
void crew_page_choose(Ui *ui, int recruit);

#endif
