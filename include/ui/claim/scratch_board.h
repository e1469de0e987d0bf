/* A hard claim's terms, and the board on which it is worked out. */
#ifndef PAYDIRT_UI_CLAIM_SCRATCH_BOARD_H
#define PAYDIRT_UI_CLAIM_SCRATCH_BOARD_H

#include "ui/ui.h"

Text hard_claim_goal_words(const HardClaimInfo *claim);
Text describe_hard_claim_reward(const Game *game, const HardClaimInfo *claim);

void scratch_board_open(Ui *ui, int hard_claim);

#endif
