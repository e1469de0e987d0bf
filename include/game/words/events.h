/* The game's events in words. */
#ifndef PAYDIRT_GAME_WORDS_EVENTS_H
#define PAYDIRT_GAME_WORDS_EVENTS_H

#include "base/text.h"
#include "game/model/game.h"

/* One line for the log. */
Text event_describe(const Game *game, const Event *event);

#endif
