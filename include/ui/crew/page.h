/* The Crew page's cursor, for the goal line. */
#ifndef PAYDIRT_UI_CREW_PAGE_H
#define PAYDIRT_UI_CREW_PAGE_H

#include "ui/ui.h"

int crew_page_chosen(Ui *ui);
void crew_page_choose(Ui *ui, int recruit);

#endif
