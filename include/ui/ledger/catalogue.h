/* Every piece and fitting, to be read ahead, or to choose one from. */
#ifndef PAYDIRT_UI_LEDGER_CATALOGUE_H
#define PAYDIRT_UI_LEDGER_CATALOGUE_H

#include "ui/ui.h"

/* Opens it on this piece, or for NO_PIECE where it was left. */
void catalogue_open(Ui *ui, int piece);
/* Lists only these pieces. Enter closes it, and passes the chosen one to `carry`. */
void catalogue_choose(Ui *ui, const int *pieces, int count, void (*carry)(Ui *ui, int piece));

#endif
