/* One night at the back room's machine. It holds no pointers, and its own seed: a copy plays on alike. */
#ifndef PAYDIRT_NIGHT_NIGHT_H
#define PAYDIRT_NIGHT_NIGHT_H

#include "night/content.h"

enum {
    NIGHT_NONE = -1, /* for a row of content */
    MAX_CHARM_SLOTS = 6,
    SHOP_OFFERS = 5,
    NIGHT_HOUSE_RULES = 2,
    ALL_REELS = (1 << REEL_COUNT) - 1,
    MOST_RAISES = 40, /* of one line */
    NIGHT_COUNT_LIMIT = 9999
};

/* Chips are whole numbers, and stop here. */
#define CHIP_LIMIT 1e15

typedef enum {
    NIGHT_UNPLAYED,
    NIGHT_READY,   /* for a pull */
    NIGHT_HOLDING, /* the reels have spun, and may spin again */
    NIGHT_SHOPPING,
    NIGHT_WON,
    NIGHT_LOST,
    NIGHT_PHASE_COUNT
} NightPhase;

typedef struct {
    int charm;
    int growth;
} OwnedCharm;

/* House rules for every round. */
typedef struct {
    int count;
    int rules[MAX_STANDING_RULES];
} StandingRules;

typedef enum { OFFER_SOLD, OFFER_STOPS, OFFER_RAISE, OFFER_CHARM, OFFER_KIND_COUNT } OfferKind;

/* Only the member for its kind means anything. */
typedef struct {
    OfferKind kind;
    Symbol symbol;
    PayLine line;
    int charm;
} ShopOffer;

typedef struct {
    NightPhase phase;
    int64_t seed; /* of the next draw */

    /* Fixed at the start. */
    int cabinet, level;
    StandingRules standing;
    int house_rules[NIGHT_HOUSE_RULES]; /* for rounds four and seven */
    bool withheld[MAX_CHARMS];          /* from the shop */
    int pull_bonus, charm_slots;

    /* The machine. */
    int stops[SYMBOL_COUNT];
    int raises[PAY_LINE_COUNT];
    OwnedCharm charms[MAX_CHARM_SLOTS];
    int charm_count;
    int coins;

    /* The round. In the shop it is the one to come. */
    int cleared;
    double chips, last_win;
    int pulls_used, pulls_given;
    int losses, wins; /* in a row */

    /* The pull. */
    Reels reels;
    int held; /* a set of reels */
    int respins_used;
    int respun; /* how many reels the last respin turned */

    ShopOffer offers[SHOP_OFFERS];
    int redraws; /* in this shop */
    double total_chips, best_pull;
} Night;

static inline bool night_is_on(const Night *night) {
    return night->phase >= NIGHT_READY && night->phase <= NIGHT_SHOPPING;
}

/* Rounds count from 0. The last round stands in for one that is past it. */
int night_round(const Night *night);
/* The house rule that was drawn for the round, or NIGHT_NONE. */
int night_house_rule(const Night *night, int round);
bool night_owns(const Night *night, int charm);
void night_drop_charm(Night *night, int slot);
void night_add_coins(Night *night, int coins);
/* Changes as many of them as there are, and returns how many. */
int night_change_stops(Night *night, Symbol from, Symbol to, int count);
/* A generator for one move's draws. It moves the seed on. */
Rng night_draw(Night *night);

#endif
