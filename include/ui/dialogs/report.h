/* Any text to read. */
#ifndef PAYDIRT_UI_DIALOGS_REPORT_H
#define PAYDIRT_UI_DIALOGS_REPORT_H

#include "ui/ui.h"

void ui_report(Ui *ui, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
