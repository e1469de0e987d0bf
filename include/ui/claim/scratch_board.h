/* The board on which a hard claim is worked out. */
#ifndef PAYDIRT_UI_CLAIM_SCRATCH_BOARD_H
#define PAYDIRT_UI_CLAIM_SCRATCH_BOARD_H

#include "ui/ui.h"

void scratch_board_open(Ui *ui, int hard_claim);

#endif
