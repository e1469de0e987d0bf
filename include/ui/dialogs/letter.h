/* A letter that has come by post. Closing it marks it as read. */
#ifndef PAYDIRT_UI_DIALOGS_LETTER_H
#define PAYDIRT_UI_DIALOGS_LETTER_H

#include "ui/view.h"

extern const View LETTER_DIALOG;

#endif
