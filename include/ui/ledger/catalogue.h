/* Every piece and fitting, to be read ahead. It is a page of the Ledger, and a dialog anywhere else. */
#ifndef PAYDIRT_UI_LEDGER_CATALOGUE_H
#define PAYDIRT_UI_LEDGER_CATALOGUE_H

#include "ui/ui.h"

/* On this piece, or for NO_PIECE where it was left. */
void catalogue_open(Ui *ui, int piece);

#endif
