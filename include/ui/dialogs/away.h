/* The report on what the mine did while the player was away, or left it alone. */
#ifndef PAYDIRT_UI_DIALOGS_AWAY_H
#define PAYDIRT_UI_DIALOGS_AWAY_H

#include "game/engine/away_report.h"
#include "ui/ui.h"

/* Shows nothing for a minute or less. */
void ui_report_away(Ui *ui, const AwayReport *report);

#endif
