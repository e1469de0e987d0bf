/* The back room's charms, house rules, cabinets and stakes, as lists of clauses: see docs/parlour.md. */
#ifndef PAYDIRT_NIGHT_CONTENT_H
#define PAYDIRT_NIGHT_CONTENT_H

#include "base/entry.h"
#include "base/set.h"
#include "slots/slots.h"

enum { MAX_CHARMS = 136, MAX_HOUSE_RULES = 40, MAX_CABINETS = 12, MAX_STANDING_RULES = 4 };
enum { NIGHT_ROUNDS = 7, NIGHT_STOPS = 20, NIGHT_LEVELS = 9, MAX_CLAUSES = 4, MAX_CLAUSE_TESTS = 2 };

/* What a clause can count. */
typedef enum {
    GAUGE_NONE,
    /* Of the reels that are being scored. */
    GAUGE_SHOWN,      /* reels that show one of the symbols */
    GAUGE_MIDDLE,     /* 1 if the middle reel does */
    GAUGE_ENDS_MATCH, /* 1 if the outer reels show the same */
    GAUGE_ALIKE,      /* the most reels that show one symbol */
    GAUGE_PAIR_PRIZE, /* what three would pay of a symbol that shows exactly twice */
    GAUGE_LINE,       /* 1 if one of the lines wins */
    GAUGE_CHIPS,      /* that the pull has come to so far */
    GAUGE_GILDED,     /* reels that show a gilded stop */
    GAUGE_WANTED,     /* reels that show the wanted symbol */
    GAUGE_RESPUN,     /* reels in the last respin, or 0 */
    GAUGE_RESPINS_LEFT,
    GAUGE_NUDGES_LEFT,
    /* Of the round so far. */
    GAUGE_PULL,       /* 1 for the first */
    GAUGE_PULLS_LEFT, /* counting this one */
    GAUGE_LOSSES,     /* in a row */
    GAUGE_WINS,       /* in a row */
    GAUGE_LAST_WIN,   /* the chips of the pull before */
    /* Of the night. */
    GAUGE_ROUND, /* 1 for the first */
    GAUGE_EVEN_ROUND,
    GAUGE_COINS,
    GAUGE_STOPS, /* that have one of the symbols */
    GAUGE_RAISES,
    GAUGE_FREE_SLOTS,
    /* Of the charm itself. */
    GAUGE_GROWTH,
    GAUGE_CHARMS_ABOVE,
    GAUGE_CHARMS_BELOW,
    GAUGE_COUNT
} GaugeKind;

typedef struct {
    GaugeKind kind;
    uint32_t of; /* a set of Symbol, or for GAUGE_LINE of PayLine */
} Gauge;

typedef struct {
    Gauge gauge;
    double at_least, at_most;
} GaugeTest;

typedef enum {
    /* In scoring a pull. night/score.h gives their order. */
    CLAUSE_COUNTS_AS, /* `symbols` also count as any of `as` */
    CLAUSE_TAME,      /* diamonds are not wild */
    CLAUSE_ADD,
    CLAUSE_TIMES,
    CLAUSE_POWER, /* times the value, once for each that `per` counts */
    CLAUSE_LIMIT, /* a pull pays at most this share of the mark */
    /* After a pull. */
    CLAUSE_COINS,
    CLAUSE_GROW,
    CLAUSE_RESCUE, /* more pulls for a missed mark, and then the charm is gone */
    /* The terms of a round. */
    CLAUSE_PULLS,
    CLAUSE_RESPINS,
    CLAUSE_NUDGES,
    CLAUSE_HOLDS, /* added to the two reels that may be held for a respin */
    CLAUSE_MARK,  /* multiplies it */
    /* After a round. They can read the pull that cleared it. */
    CLAUSE_WAGE,
    CLAUSE_RIPEN,  /* growth */
    CLAUSE_CHANGE, /* stops with one of `symbols` become `as` */
    CLAUSE_GILD,   /* stops with one of `symbols` */
    /* In the shop. */
    CLAUSE_PRICES,
    CLAUSE_REDRAW_PRICE,
    /* On other clauses. */
    CLAUSE_COPY,       /* does what the first charm does */
    CLAUSE_COPY_ABOVE, /* does what the charm above it does */
    CLAUSE_MUTE,       /* the first charm does nothing */
    CLAUSE_WAIVE,      /* the round's house rule does nothing */
    CLAUSE_KIND_COUNT
} ClauseKind;

/* Where every test holds, it acts with the amount value + each × (what `per` counts, up to `most`). */
typedef struct {
    ClauseKind kind;
    double value, each, most;
    Gauge per;
    GaugeTest tests[MAX_CLAUSE_TESTS];
    int test_count;
    uint32_t symbols, as;
} Clause;

typedef struct {
    const Clause *rows;
    int count;
} ClauseList;

/* What a charm goes well with. It gives the charm its sign, and keeps the first three offers apart. */
typedef enum {
    SUIT_CHERRIES,
    SUIT_BARS,
    SUIT_SEVENS,
    SUIT_DIAMONDS,
    SUIT_BLANKS,
    SUIT_PATTERNS,
    SUIT_PULLS,
    SUIT_COINS,
    SUIT_ODDMENTS,
    SUIT_COUNT
} Suit;

typedef enum {
    SORT_COMMON,
    SORT_STARTER, /* a common one that a night may also start with */
    SORT_RARE,
    SORT_COUNT
} CharmSort;

/* The lines of the pay table that one raise lifts. */
typedef enum { GROUP_SEVENS, GROUP_BARS, GROUP_CHERRIES, LINE_GROUP_COUNT } LineGroup;

/* In all of these the entry's text says what the clauses do. */
typedef struct {
    Entry entry;
    ClauseList clauses;
    Suit suit;
    CharmSort sort;
    int price;
    bool reserved; /* offered only in a night that asks for it */
} CharmInfo;

typedef struct {
    Entry entry;
    ClauseList clauses;
    bool reserved; /* never drawn: it can only stand all night */
} HouseRuleInfo;

typedef struct {
    Entry entry;
    ClauseList clauses;
    int stops[SYMBOL_COUNT];
    int colour;
    int needs_rounds, needs_wins; /* cleared and won in all, before it opens */
} CabinetInfo;

/* A level of stakes has the clauses of those below it too. */
typedef struct {
    Entry entry;
    ClauseList clauses;
    double pay;
} LevelInfo;

typedef struct {
    double marks[NIGHT_ROUNDS];
    double pay[NIGHT_ROUNDS];   /* in all after each round, in what the classic machine pays for the tokens */
    double extra_pay;           /* for round eight. Round nine pays twice that, and so on */
    double deep_pay;            /* what multiplies the pay at a world's centre */
    int pulls, respins, nudges; /* at a round's first pull. Each later pull brings one more respin */
    int wanted_factor, wanted_coins; /* for each reel that shows the wanted symbol */
    int wage, most_tip;
    int stop_price, raise_price, gild_price, place_price, redraw_price;
    double raise; /* the share of its first prize that each raise adds to a line */
} NightTuning;

typedef struct {
    CharmInfo charms[MAX_CHARMS];
    HouseRuleInfo house_rules[MAX_HOUSE_RULES];
    CabinetInfo cabinets[MAX_CABINETS];
    int charm_count, house_rule_count, cabinet_count;
    LevelInfo levels[NIGHT_LEVELS];
    NightTuning tuning;
} NightContent;

extern const char *const GAUGE_IDS[GAUGE_COUNT];
extern const char *const CLAUSE_IDS[CLAUSE_KIND_COUNT];
extern const char *const SUIT_IDS[SUIT_COUNT];
extern const char *const SORT_IDS[SORT_COUNT];
extern const char *const LINE_GROUP_IDS[LINE_GROUP_COUNT];
extern const char *const PAY_LINE_IDS[PAY_LINE_COUNT];

static inline bool gauge_reads_reels(GaugeKind kind) {
    return kind >= GAUGE_SHOWN && kind <= GAUGE_NUDGES_LEFT;
}

LineGroup line_group(PayLine line);
bool clauses_have(ClauseList list, ClauseKind kind);
bool clauses_copy(ClauseList list);

#endif
