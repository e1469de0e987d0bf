/* A dialog with the night's favours, from which one is called in. */
#ifndef PAYDIRT_UI_PARLOUR_FAVOURS_H
#define PAYDIRT_UI_PARLOUR_FAVOURS_H

#include "ui/view.h"

extern const View FAVOURS_DIALOG;

#endif
