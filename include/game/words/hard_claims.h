/* A hard claim's goal and reward, in words. */
#ifndef PAYDIRT_GAME_WORDS_HARD_CLAIMS_H
#define PAYDIRT_GAME_WORDS_HARD_CLAIMS_H

#include "base/text.h"
#include "game/model/game.h"

Text hard_claim_goal_words(const HardClaimInfo *claim);
Text describe_hard_claim_reward(const Game *game, const HardClaimInfo *claim);

#endif
