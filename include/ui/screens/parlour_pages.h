/* The back room's page, and the ledger's page of its bests. */
#ifndef PAYDIRT_UI_SCREENS_PARLOUR_PAGES_H
#define PAYDIRT_UI_SCREENS_PARLOUR_PAGES_H

#include "ui/view.h"

extern const View BACK_ROOM_PAGE;
extern const View NIGHTS_PAGE;

#endif
