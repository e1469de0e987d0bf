#include "game/words/back_room.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/back_room.h"

void night_describe_event(const Game *game, const Event *event, char *text, size_t size) {
    const NightContent *content = &game->content->night;
    switch ((NightNews)event->subject) {
    case NIGHT_NEWS_WON:
    case NIGHT_NEWS_LOST:
        text_copy(text, size, event->subject == NIGHT_NEWS_WON ? "You beat the house" : "The night is over");
        if (event->amount > 0) {
            text_append(text, size, ": it paid %s", format_money(event->amount, game_notation(game)).text);
        }
        break;
    case NIGHT_NEWS_CABINET:
        text_format(text, size, "New cabinet: %s", content->cabinets[(int)event->amount].entry.name);
        break;
    case NIGHT_NEWS_LEVEL:
        text_format(text, size, "New stakes: %s", content->levels[(int)event->amount].entry.name);
        break;
    }
}
