/* Reports to read: on an absence, or any text. */
#ifndef PAYDIRT_UI_DIALOGS_REPORT_H
#define PAYDIRT_UI_DIALOGS_REPORT_H

#include "game/engine/away.h"
#include "ui/ui.h"

/* Shows nothing for an absence of a minute or less. */
void ui_report_away(Ui *ui, const AwayReport *report);
void ui_report(Ui *ui, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
