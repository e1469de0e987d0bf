/* One night at the back room's machine. It holds no pointers, and its own seed: a copy plays on alike. */
#ifndef PAYDIRT_NIGHT_NIGHT_H
#define PAYDIRT_NIGHT_NIGHT_H

#include "night/strip.h"

enum {
    NIGHT_NONE = -1, /* for a row of content */
    MAX_CHARM_SLOTS = 6,
    SHOP_OFFERS = 6,
    STARTER_OFFERS = 3,
    NIGHT_HOUSE_RULES = 2,
    ALL_REELS = (1 << REEL_COUNT) - 1,
    MOST_RAISES = 40, /* of one group of lines */
    NIGHT_COUNT_LIMIT = 9999
};

/* No content can make a night longer than these allow. */
enum { MOST_ROUNDS = 21, MOST_PULLS = 20, MOST_RESPINS = 9, MOST_NUDGES = 3 };

/* After round seven, each mark is this many times the last. */
enum { MARK_GROWTH = 3 };

/* Chips are whole numbers, and stop here. */
#define CHIP_LIMIT 1e15

typedef enum {
    NIGHT_UNPLAYED,
    NIGHT_CHOOSING, /* a first charm */
    NIGHT_READY,    /* for a pull */
    NIGHT_HOLDING,  /* the reels have spun, and may yet be changed */
    NIGHT_SHOPPING,
    NIGHT_WON,  /* the player went home after round seven, or a later one */
    NIGHT_LOST, /* a mark was missed, perhaps after round seven */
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

typedef enum {
    OFFER_SOLD,
    OFFER_STOPS,
    OFFER_RAISE,
    OFFER_CHARM,
    OFFER_GILDING,
    OFFER_PLACE, /* for one more charm */
    OFFER_KIND_COUNT
} OfferKind;

/* Only the member for its kind means anything. */
typedef struct {
    OfferKind kind;
    Symbol symbol;
    LineGroup group;
    int charm;
} ShopOffer;

typedef struct {
    NightPhase phase;

    /* Fixed at the start. */
    int64_t seed;
    int cabinet, level;
    StandingRules standing;
    int house_rules[NIGHT_HOUSE_RULES]; /* in turn, for every third round from the fourth */
    bool withheld[MAX_CHARMS];          /* from the shop */
    int pull_bonus;

    /* The machine. */
    Stop strip[NIGHT_STOPS];
    int raises[LINE_GROUP_COUNT];
    OwnedCharm charms[MAX_CHARM_SLOTS];
    int charm_count, charm_slots;
    bool bought_place;
    int coins;

    /* The round. In the shop it is the one to come. */
    int cleared;
    double chips, last_win;
    int pulls_used, pulls_given, respins_used, nudges_used;
    int losses, wins; /* in a row */

    /* The pull. */
    int places[REEL_COUNT]; /* of the reels, on the strip */
    int held;               /* a set of reels */
    int respun;             /* how many reels the last respin turned */

    ShopOffer shelf[SHOP_OFFERS];
    int redraws; /* in this shop */
    double total_chips, best_pull;
} Night;

static inline bool night_is_on(const Night *night) {
    return night->phase >= NIGHT_CHOOSING && night->phase <= NIGHT_SHOPPING;
}

static inline bool night_is_won(const Night *night) {
    return night->cleared >= NIGHT_ROUNDS;
}

static inline const CharmInfo *night_charm(const NightContent *content, const Night *night, int slot) {
    return &content->charms[night->charms[slot].charm];
}

/* The house rule that was drawn for the round, or NIGHT_NONE. Rounds count from 0. */
int night_house_rule(const Night *night, int round);
bool night_owns(const Night *night, int charm);
void night_drop_charm(Night *night, int slot);
void night_add_coins(Night *night, int coins);
/* The symbol that is wanted on a pull of the round, counted from 0. SYMBOL_COUNT where none can be. */
Symbol night_wanted(const Night *night, int pull);
/* What this many rounds pay in all, in what the classic machine pays for the tokens. */
double night_pay_share(const NightContent *content, int rounds);

typedef enum { DRAW_SETUP, DRAW_SHELF, DRAW_SPIN, DRAW_WANTED } DrawKind;

/* The generator for a draw follows from the seed, the round and the draw's number there, and from no earlier
 * draw. So all who play one seed meet the same shops, however they spin. */
Rng night_draw(const Night *night, DrawKind kind, int number);

#endif
