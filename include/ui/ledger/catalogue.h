/* Every piece and fitting, to be read ahead. */
#ifndef PAYDIRT_UI_LEDGER_CATALOGUE_H
#define PAYDIRT_UI_LEDGER_CATALOGUE_H

#include "ui/ui.h"

/* Opens it on this piece, or for NO_PIECE where it was left. */
void catalogue_open(Ui *ui, int piece);

#endif
