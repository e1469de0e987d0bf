#include "ui/feed.h"

#include "base/text.h"
#include "game/words/events.h"

#include <string.h>

static Ink ink_of(EventKind kind) {
    switch (kind) {
    case EVENT_FEATURE:
    case EVENT_RECRUITED:
    case EVENT_PARCEL_CAME:
    case EVENT_ARRIVED:
        return INK_TITLE;
    case EVENT_RIG_SEEN:
    case EVENT_PIECE_CAME:
    case EVENT_LAW:
    case EVENT_BOARD_GREW:
    case EVENT_DEPTH:
    case EVENT_MOD_FOUND:
    case EVENT_DIG:
    case EVENT_SEASON:
        return INK_INFO;
    case EVENT_MILESTONE:
    case EVENT_SETTLERS:
        return INK_GOOD;
    case EVENT_ACHIEVEMENT:
    case EVENT_CLAIM_SOLD:
    case EVENT_CHARTER_SIGNED:
    case EVENT_HARD_CLAIM_DONE:
        return INK_RENOWN;
    case EVENT_GLINT_APPEARED:
    case EVENT_GLINT_TAKEN:
    case EVENT_RANK_CLIMBED:
        return INK_CRYSTAL;
    case EVENT_METER_FULL:
    case EVENT_TOKEN_FOUND:
    case EVENT_NIGHT:
        return INK_TOKEN;
    case EVENT_BEST_LEVEL:
        return INK_DIM;
    case EVENT_KIND_COUNT:
        break;
    }
    return INK_TEXT;
}

const FeedLine *feed_line(const Feed *feed, int age) {
    return age < int_min(feed->total, FEED_CAPACITY) ? &feed->lines[(feed->total - 1 - age) % FEED_CAPACITY]
                                                     : NULL;
}

static void add_line(Feed *feed, FeedKind kind, Ink ink, int64_t clock, const char *text) {
    FeedLine *line = &feed->lines[feed->total++ % FEED_CAPACITY];
    *line = (FeedLine){.kind = kind, .ink = ink, .clock = clock};
    text_copy(line->text, sizeof line->text, text);
}

void feed_add_answer(Feed *feed, const Game *game, Ink ink, const char *text) {
    if (feed->total > 0 && strcmp(feed_line(feed, 0)->text, text) == 0) {
        feed->total--;
    }
    add_line(feed, FEED_PLAIN, ink, game->state.clock, text);
}

void feed_add(Feed *feed, const Game *game, const Event *event) {
    const Text words = event_describe(game, event);
    const bool is_glint = event->kind == EVENT_GLINT_TAKEN;
    FeedLine *last = &feed->lines[(feed->total + FEED_CAPACITY - 1) % FEED_CAPACITY];
    /* Until the ledger lists them, a new player has enough to take in. */
    if (event->kind == EVENT_ACHIEVEMENT && !game->state.features[FEATURE_LEDGER]) {
        return;
    }
    if (event->kind == EVENT_FEATURE) {
        add_line(feed, FEED_LESSON, ink_of(event->kind), event->clock,
                 text_printf("✦ %s", game->content->features[event->subject].entry.text).text);
    } else if (feed->total > 0 && last->kind == FEED_GIFTS && last->clock == event->clock &&
               (is_glint || event->kind == EVENT_MOD_FOUND)) {
        text_append(last->text, sizeof last->text, is_glint ? " · %s" : " %s", words.text);
    } else {
        add_line(feed, is_glint ? FEED_GIFTS : FEED_PLAIN, ink_of(event->kind), event->clock, words.text);
    }
}
