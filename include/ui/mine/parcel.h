/* Opening one of Odile's parcels. */
#ifndef PAYDIRT_UI_MINE_PARCEL_H
#define PAYDIRT_UI_MINE_PARCEL_H

#include "ui/ui.h"

bool parcel_waits(Ui *ui);
/* `after` is called with the piece that was taken or improved. */
void parcel_open(Ui *ui, void (*after)(Ui *ui, int piece));
/* Off the right of `*edge`, where a parcel waits and there is room. */
void draw_parcel_button(Ui *ui, Rect *edge);

#endif
