/* The game's latest events, in words. */
#ifndef PAYDIRT_UI_FEED_H
#define PAYDIRT_UI_FEED_H

#include "game/model/game.h"
#include "ui/sitemap.h"
#include "ui/term/style.h"

enum { FEED_CAPACITY = 40, FEED_TEXT_SIZE = 200 };

typedef struct {
    char text[FEED_TEXT_SIZE];
    Ink ink;
    PageId page;  /* where a click on it leads */
    bool teaches; /* it says what a new part of the game is for */
    int64_t clock;
} FeedLine;

/* Starts zeroed. */
typedef struct {
    uint64_t events_seen;
    uint64_t total;
    FeedLine lines[FEED_CAPACITY];
} Feed;

void feed_add(Feed *feed, const Game *game, const Sitemap *sitemap, const Event *event);
/* `age` 0 is the newest. NULL past the oldest. */
const FeedLine *feed_line(const Feed *feed, int age);

#endif
