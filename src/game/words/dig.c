#include "game/words/dig.h"

#include "base/text.h"

void dig_describe_event(const Game *game, const Event *event, char *text, size_t size) {
    (void)game;
    (void)event;
    text_copy(text, size, "");
}
