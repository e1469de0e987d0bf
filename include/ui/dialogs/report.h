/* Reports that the game brings up by itself: an absence, and trouble with the save. */
#ifndef PAYDIRT_UI_DIALOGS_REPORT_H
#define PAYDIRT_UI_DIALOGS_REPORT_H

#include "game/away.h"
#include "ui/ui.h"

/* Shows nothing for an absence of a minute or less. */
void ui_report_away(Ui *ui, const AwayReport *report);
void ui_report_trouble(Ui *ui, const char *text);

#endif
