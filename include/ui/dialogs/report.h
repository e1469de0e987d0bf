/* Any text to read. */
#ifndef PAYDIRT_UI_DIALOGS_REPORT_H
#define PAYDIRT_UI_DIALOGS_REPORT_H

#include "ui/ui.h"

/* Each line of the text is a paragraph. */
void ui_report(Ui *ui, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
