/* The dig in words. */
#ifndef PAYDIRT_GAME_WORDS_DIG_H
#define PAYDIRT_GAME_WORDS_DIG_H

#include "dig/breaking.h"
#include "game/model/game.h"

typedef struct {
    const char *name;
    const char *text;
} ToolWords;

extern const ToolWords TOOL_WORDS[TOOL_COUNT];

/* An EVENT_DIG: see DigNews. */
void dig_describe_event(const Game *game, const Event *event, char *text, size_t size);

#endif
