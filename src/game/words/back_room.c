#include "game/words/back_room.h"

#include "base/text.h"

void night_describe_event(const Game *game, const Event *event, char *text, size_t size) {
    (void)game;
    (void)event;
    text_copy(text, size, "");
}
