/* Opening one of Odile's parcels. */
#ifndef PAYDIRT_UI_MINE_PARCEL_H
#define PAYDIRT_UI_MINE_PARCEL_H

#include "ui/ui.h"

bool parcel_waits(Ui *ui);
void parcel_open(Ui *ui, int key);
/* Off the right of `*edge`, where a parcel waits and there is room. */
void draw_parcel_button(Ui *ui, Rect *edge);

#define PARCEL_ACTION                                                                         \
    {                                                                                         \
        .key = 'p', .hint = "parcel", .help = "Open a parcel from Odile", .run = parcel_open, \
        .applies = parcel_waits                                                               \
    }

#endif
