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

static PageId page_opened_by(const Sitemap *sitemap, Feature feature) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        if (sitemap->pages[page].feature == feature) {
            return page;
        }
    }
    return PAGE_NONE;
}

bool feed_append_gift(const Game *game, const Event *event, char *text, size_t size) {
    if (event->kind != EVENT_GLINT_TAKEN && event->kind != EVENT_MOD_FOUND) {
        return false;
    }
    text_append(text, size, "%s%s",
                text[0] == '\0'                  ? ""
                : event->kind == EVENT_MOD_FOUND ? " "
                                                 : " · ",
                event_describe(game, event).text);
    return true;
}

/* An empty feed gives a line that is still zeroed. */
static FeedLine *newest_line(Feed *feed) {
    return &feed->lines[(feed->total + FEED_CAPACITY - 1) % FEED_CAPACITY];
}

void feed_add_answer(Feed *feed, const Game *game, Ink ink, const char *text) {
    feed->total += strcmp(newest_line(feed)->text, text) != 0;
    FeedLine *line = newest_line(feed);
    *line = (FeedLine){.ink = ink, .clock = game->state.clock};
    text_copy(line->text, sizeof line->text, text);
}

void feed_add(Feed *feed, const Game *game, const Sitemap *sitemap, const Event *event) {
    FeedLine *last = newest_line(feed);
    /* Until the ledger lists them, a new player has enough to take in. */
    if (event->kind == EVENT_ACHIEVEMENT && !game->state.features[FEATURE_LEDGER]) {
        return;
    }
    if (last->of_glints && last->clock == event->clock &&
        feed_append_gift(game, event, last->text, sizeof last->text)) {
        return;
    }
    FeedLine *line = &feed->lines[feed->total++ % FEED_CAPACITY];
    text_copy(line->text, sizeof line->text, event_describe(game, event).text);
    if (event->kind == EVENT_FEATURE) {
        text_format(line->text, sizeof line->text, "✦ %s",
                    game->content->features[event->subject].entry.text);
    }
    line->ink = ink_of(event->kind);
    line->teaches = event->kind == EVENT_FEATURE;
    line->page = line->teaches ? page_opened_by(sitemap, (Feature)event->subject) : PAGE_NONE;
    line->of_glints = event->kind == EVENT_GLINT_TAKEN;
    line->clock = event->clock;
}

const FeedLine *feed_line(const Feed *feed, int age) {
    if (age >= FEED_CAPACITY || (uint64_t)age >= feed->total) {
        return NULL;
    }
    return &feed->lines[(feed->total - 1 - (uint64_t)age) % FEED_CAPACITY];
}
