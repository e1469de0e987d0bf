/* Laying other worlds' laws on the next one, after the last ending. */
#ifndef PAYDIRT_UI_CLAIM_STACKING_H
#define PAYDIRT_UI_CLAIM_STACKING_H

#include "ui/ui.h"

/* The player changes `*added`, which must outlive the dialog. */
void stacking_open(Ui *ui, int world, BitSet *added);
/* Those in force there: its own, and the added ones. */
BitSet stacking_laws(int world, BitSet added);
/* "4.2d under 1 law, 6.0d under 3 laws", or "" where its centre has not been reached. */
void stacking_describe_bests(const Game *game, int world, char *text, size_t size);

#endif
