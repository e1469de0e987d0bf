/* The ledger's pages. */
#ifndef PAYDIRT_UI_SCREENS_LEDGER_H
#define PAYDIRT_UI_SCREENS_LEDGER_H

#include "ui/view.h"

extern const View INCOME_PAGE;
extern const View ACHIEVEMENTS_PAGE;

#endif
