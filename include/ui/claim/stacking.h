/* Laying other worlds' laws on the next one, after the last ending. */
#ifndef PAYDIRT_UI_CLAIM_STACKING_H
#define PAYDIRT_UI_CLAIM_STACKING_H

#include "ui/ui.h"

/* The player changes `*added`, which must outlive the dialog. */
void stacking_open(Ui *ui, int world, BitSet *added);
/* Returns the laws that would be in force in a world: its own, and the added ones. */
BitSet stacking_laws(int world, BitSet added);

#endif
