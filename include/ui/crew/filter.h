/* Chooses which mods the bag shows. */
#ifndef PAYDIRT_UI_CREW_FILTER_H
#define PAYDIRT_UI_CREW_FILTER_H

#include "game/systems/crew/bag.h"
#include "ui/ui.h"

/* Edits `*filter` in place, so it must outlive the dialog. */
void filter_open(Ui *ui, BagFilter *filter);
/* "" for one that matches everything. */
void filter_describe(const BagFilter *filter, char *text, size_t size);

#endif
