/* The back room in words. */
#ifndef PAYDIRT_GAME_WORDS_BACK_ROOM_H
#define PAYDIRT_GAME_WORDS_BACK_ROOM_H

#include "game/model/game.h"

void night_describe_event(const Game *game, const Event *event, char *text, size_t size);

#endif
