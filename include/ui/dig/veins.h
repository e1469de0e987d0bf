/* All the veins of the claim, to choose which of them the rigs work. */
#ifndef PAYDIRT_UI_DIG_VEINS_H
#define PAYDIRT_UI_DIG_VEINS_H

#include "ui/view.h"

extern const View VEINS_DIALOG;

#endif
