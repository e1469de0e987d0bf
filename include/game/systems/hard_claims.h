/* Hard claims: a harsh rule until the shaft reaches a goal, in three grades. */
#ifndef PAYDIRT_GAME_SYSTEMS_HARD_CLAIMS_H
#define PAYDIRT_GAME_SYSTEMS_HARD_CLAIMS_H

#include "game/systems/system.h"

bool hard_claim_is_open(const Game *game, int hard_claim);
int hard_claim_grades_won(const Game *game, int hard_claim);
/* The first that is not won, or else the last. */
int hard_claim_next_grade(const Game *game, int hard_claim);
/* A grade of 0 stands for the next. One that is won can be played again, for the time. */
Verdict hard_claim_check_start(const Game *game, int hard_claim, int grade);
/* Awards the one in force where its goal is reached. */
void hard_claim_judge(Game *game);

#endif
