/* How a law in force stands just now, in a few words. */
#ifndef PAYDIRT_GAME_WORDS_LAWS_H
#define PAYDIRT_GAME_WORDS_LAWS_H

#include "base/text.h"
#include "game/model/game.h"

/* "2 of 3 pay", "turns at stratum 4", or "Day for 2.4h more". "" where nothing of it comes and goes. */
Text law_describe_standing(const Game *game, int world);

#endif
