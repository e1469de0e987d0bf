/* What has just happened. Events only notify: no rule depends on their being read. */
#ifndef PAYDIRT_GAME_MODEL_EVENT_H
#define PAYDIRT_GAME_MODEL_EVENT_H

#include "game/model/metric.h"

typedef enum { LAW_NEWS_TURN, LAW_NEWS_LINE, LAW_NEWS_HUNGER, LAW_NEWS_MEAL } LawNews;

typedef enum {
    EVENT_FEATURE,     /* subject: the Feature */
    EVENT_RIG_SEEN,    /* subject: the rig */
    EVENT_MILESTONE,   /* subject: the rig; amount: how many are owned. Not for foremen's purchases */
    EVENT_DEPTH,       /* subject: the depth */
    EVENT_PIECE_CAME,  /* subject: the piece; amount: how many of it have been granted */
    EVENT_LAW,         /* subject: a LawNews */
    EVENT_BOARD_GREW,  /* subject: its galleries; amount: the berths in each */
    EVENT_PARCEL_CAME, /* amount: how many wait */
    EVENT_ACHIEVEMENT, /* subject: the achievement */
    EVENT_GLINT_APPEARED,
    EVENT_GLINT_TAKEN, /* subject: its kind; amount: the seconds that it lasts */
    EVENT_METER_FULL,  /* subject: the kind of glint that it gave; amount: likewise */
    EVENT_TOKEN_FOUND,
    EVENT_CLAIM_SOLD,      /* amount: the renown */
    EVENT_HARD_CLAIM_DONE, /* subject: the hard claim */
    EVENT_CHARTER_SIGNED,  /* subject: the charter */
    EVENT_RECRUITED,       /* subject: the recruit */
    EVENT_BEST_LEVEL,      /* subject: the first recruit to reach it; amount: the level */
    EVENT_MOD_FOUND,       /* subject: its serial */
    EVENT_RANK_CLIMBED,    /* by the perk. subject: the rank */
    EVENT_DIG,             /* subject and amount: see DigNews in game/model/dig.h */
    EVENT_NIGHT,           /* subject and amount: see NightNews in game/systems/back_room.h */
    EVENT_ARRIVED,         /* subject: the world; amount: the deeds that leaving the last one paid */
    EVENT_SETTLERS,        /* amount: what they multiply output by */
    EVENT_SEASON,          /* subject: the world whose law it is; amount: which of its seasons */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    int subject;
    double amount;
    int64_t clock;
} Event;

enum { EVENT_CAPACITY = 64 };

typedef struct {
    uint64_t total; /* ever; a reader remembers how many it has seen */
    Event recent[EVENT_CAPACITY];
} EventLog;

void event_emit(Game *game, EventKind kind, int subject, double amount);
/* The next event after `*seen`, which it advances, or NULL. Those that were overwritten are skipped. */
const Event *event_next(const Game *game, uint64_t *seen);

#endif
