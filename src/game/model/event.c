#include "game/model/event.h"

#include "game/model/game.h"

void event_emit(Game *game, EventKind kind, int subject, double amount) {
    EventLog *log = &game->events;
    log->recent[log->total++ % EVENT_CAPACITY] = (Event){kind, subject, amount, game->state.clock};
}

const Event *event_next(const Game *game, uint64_t *seen) {
    const EventLog *log = &game->events;
    if (*seen >= log->total) {
        *seen = log->total;
        return NULL;
    }
    if (log->total - *seen > EVENT_CAPACITY) {
        *seen = log->total - EVENT_CAPACITY;
    }
    return &log->recent[(*seen)++ % EVENT_CAPACITY];
}
