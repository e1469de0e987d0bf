/* Any text to read. */
#ifndef PAYDIRT_UI_DIALOGS_REPORT_H
#define PAYDIRT_UI_DIALOGS_REPORT_H

#include "ui/ui.h"

/* Each line of the text is a paragraph, or an item of a list where it starts with "• ". */
void ui_report(Ui *ui, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
