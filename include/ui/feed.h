/* The latest messages of one kind: the game's events in words, or the answers to the player's keys. */
#ifndef PAYDIRT_UI_FEED_H
#define PAYDIRT_UI_FEED_H

#include "game/model/game.h"
#include "ui/term/style.h"

enum { FEED_CAPACITY = 40, FEED_TEXT_SIZE = 320 };

/* A lesson says what a new part of the game is for, and gifts are what glints gave. */
typedef enum { FEED_PLAIN, FEED_LESSON, FEED_GIFTS } FeedKind;

typedef struct {
    char text[FEED_TEXT_SIZE];
    Ink ink;
    FeedKind kind;
    int64_t clock;
} FeedLine;

/* Starts zeroed. */
typedef struct {
    uint64_t events_seen;
    int total;
    FeedLine lines[FEED_CAPACITY];
} Feed;

/* Glints that are taken together share a line. */
void feed_add(Feed *feed, const Game *game, const Event *event);
/* An answer that repeats the newest takes its place. */
void feed_add_answer(Feed *feed, const Game *game, Ink ink, const char *text);
/* `age` 0 is the newest. NULL past the oldest. */
const FeedLine *feed_line(const Feed *feed, int age);

#endif
