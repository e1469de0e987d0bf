/* The dig in words. */
#ifndef PAYDIRT_GAME_WORDS_DIG_H
#define PAYDIRT_GAME_WORDS_DIG_H

#include "game/model/game.h"

void dig_describe_event(const Game *game, const Event *event, char *text, size_t size);

#endif
