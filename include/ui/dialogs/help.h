/* The help for whatever lies under it, made from that view's live actions. */
#ifndef PAYDIRT_UI_DIALOGS_HELP_H
#define PAYDIRT_UI_DIALOGS_HELP_H

#include "ui/view.h"

extern const View HELP_DIALOG;

#endif
