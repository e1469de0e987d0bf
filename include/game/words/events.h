/* The game's events in words. */
#ifndef PAYDIRT_GAME_WORDS_EVENTS_H
#define PAYDIRT_GAME_WORDS_EVENTS_H

#include "game/model/game.h"

/* One line for the log. */
void event_describe(const Game *game, const Event *event, char *text, size_t size);

#endif
