/* A dialog with all that holds in the night under way, or else in the next. */
#ifndef PAYDIRT_UI_PARLOUR_TERMS_H
#define PAYDIRT_UI_PARLOUR_TERMS_H

#include "ui/view.h"

extern const View NIGHT_TERMS_DIALOG;

#endif
