#include "ui/feed.h"

#include "base/text.h"
#include "game/words/events.h"

static const Ink INKS[EVENT_KIND_COUNT] = {
    [EVENT_FEATURE] = INK_TITLE,       [EVENT_RIG_SEEN] = INK_INFO,
    [EVENT_MILESTONE] = INK_GOOD,      [EVENT_DEPTH] = INK_INFO,
    [EVENT_ACHIEVEMENT] = INK_RENOWN,  [EVENT_GLINT_APPEARED] = INK_CRYSTAL,
    [EVENT_GLINT_TAKEN] = INK_CRYSTAL, [EVENT_METER_FULL] = INK_TOKEN,
    [EVENT_TOKEN_FOUND] = INK_TOKEN,   [EVENT_CONTRACT_FILLED] = INK_MONEY,
    [EVENT_CLAIM_SOLD] = INK_RENOWN,   [EVENT_HARD_CLAIM_DONE] = INK_RENOWN,
    [EVENT_RECRUITED] = INK_TITLE,     [EVENT_BEST_LEVEL] = INK_DIM,
    [EVENT_MOD_FOUND] = INK_INFO,      [EVENT_BAG_FULL] = INK_WARN,
    [EVENT_OUTFITTED] = INK_GOOD,      [EVENT_RANK_CLIMBED] = INK_CRYSTAL,
};

void feed_add(Feed *feed, const Game *game, const Event *event) {
    FeedLine *line = &feed->lines[feed->total++ % FEED_CAPACITY];
    event_describe(game, event, line->text, sizeof line->text);
    if (event->kind == EVENT_FEATURE) {
        text_format(line->text, sizeof line->text, "✦ %s",
                    game->content->features[event->subject].entry.text);
    }
    line->ink = INKS[event->kind];
    line->teaches = event->kind == EVENT_FEATURE;
    line->clock = event->clock;
}

const FeedLine *feed_line(const Feed *feed, int age) {
    if (age >= FEED_CAPACITY || (uint64_t)age >= feed->total) {
        return NULL;
    }
    return &feed->lines[(feed->total - 1 - (uint64_t)age) % FEED_CAPACITY];
}
