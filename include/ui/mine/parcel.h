/* Opening one of Odile's parcels: its offers, and trying one on a copy of the board before taking it. */
#ifndef PAYDIRT_UI_MINE_PARCEL_H
#define PAYDIRT_UI_MINE_PARCEL_H

#include "ui/ui.h"

bool parcel_waits(Ui *ui);
/* It gets the piece that was taken or improved, and the layout in which it was tried, or else the mine's. */
typedef void OfferTaken(Ui *ui, int piece, const BoardLayout *tried);

void parcel_open(Ui *ui, OfferTaken *after);

#endif
