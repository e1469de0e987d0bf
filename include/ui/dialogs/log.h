/* The latest news and answers, to be read again. */
#ifndef PAYDIRT_UI_DIALOGS_LOG_H
#define PAYDIRT_UI_DIALOGS_LOG_H

#include "ui/view.h"

extern const View LOG_DIALOG;

#endif
