/* The dig's events in words. */
#ifndef PAYDIRT_GAME_WORDS_DIG_H
#define PAYDIRT_GAME_WORDS_DIG_H

#include "game/model/game.h"

/* An EVENT_DIG: see DigNews. */
void dig_describe_event(const Event *event, char *text, size_t size);

#endif
