/* A game: its state, and what is derived from it. Copy one by assignment to try something out. */
#ifndef PAYDIRT_GAME_MODEL_GAME_H
#define PAYDIRT_GAME_MODEL_GAME_H

#include "base/error.h"
#include "game/model/crew/fight.h"
#include "game/model/derived.h"
#include "game/model/event.h"
#include "game/model/state.h"

enum { MAX_SPINS_AT_ONCE = MAX_TOKENS };

typedef struct {
    Reels reels;
    double stake, prize;
} Spin;

/* Running totals since away_report_mark. They are not differences of the saved ones, in which a rich past
 * would swamp a new claim's or world's figures. */
typedef struct {
    double ores[MAX_ORES];
    double earned;
    double sales;                  /* money from ore */
    double foremen_spent;          /* money */
    double rigs, upgrades, shafts; /* bought by foremen */
    double tokens;
    double winnings; /* money, from tokens that spun by themselves */
} Activity;

typedef enum { PURCHASE_NONE, PURCHASE_RIG, PURCHASE_UPGRADE } PurchaseKind;

typedef struct {
    PurchaseKind kind;
    int index;
    int count;
    double price;
    double reserve; /* money that a foreman leaves untouched */
} Purchase;

/* How the last commands turned out, for the interface to show. */
typedef struct {
    double swing[MAX_ORES]; /* what the last swing by hand brought up */
    int spin_count;         /* of the last spin command */
    Spin spins[MAX_SPINS_AT_ONCE];
    Fight fight; /* as it stood before its first turn */
} LastResults;

/* When the shaft will be ready, if the player keeps buying, and swinging as they are. */
typedef struct {
    int depth; /* 0 before the first */
    int64_t made_at;
    double swings, income;
    double seconds; /* from then */
} ShaftForecast;

/* The claim played out twice: sold now, and kept. */
typedef struct {
    int depth;                /* 0 before the first */
    double factor, haul;      /* the offer and the board that it was made for */
    double seconds;           /* how far it looks ahead */
    double sold, kept;        /* what is earned in that time */
    double back_after;        /* seconds until the new claim is this deep */
    bool hires_shaft_foreman; /* among the perks that the new claim is supposed to buy */
    double sinks_every; /* seconds between the player's looks, where the new claim has no shaft foreman; else
                           0 */
} SaleForecast;

/* What the best single move on the board would multiply the haul by. */
typedef struct {
    int64_t kit_fingerprint;
    double haul;
    double gain;
} BoardVerdict;

/* The next fight of the ladder. Trial fights are slow, so their results are kept while it stays the same. */
typedef struct {
    int rank;
    uint32_t five;
    double might;
} Matchup;

/* What the crew's advice has found out by trial. */
typedef struct {
    Matchup matchup;
    bool likely, likely_by_might; /* a win, with the present five or else with the mightiest */
    double tried_haul;            /* when a set was last tried, */
    uint64_t tried_revision;      /* and the crew's profiles' revision then */
    int recruit, set;             /* whose set raised the haul; the recruit is NONE where none did */
} CrewAdvice;

/* Answers that are slow to work out, each with what it was worked out for. */
typedef struct {
    uint64_t plan_revision; /* of the rates */
    Purchase plan;          /* the foremen's next */
    uint64_t kind_revision; /* of the rates, when the next kind of rig was last found wanting */
    BoardVerdict board;
    ShaftForecast shaft;
    SaleForecast sale;
    CrewAdvice crew;
} Caches;

/* Only `state` is saved, and no rule's outcome depends on what follows `crew`. */
struct Game {
    const Content *content;
    GameState state;
    Rates rates;
    CrewProfiles crew;
    EventLog events;
    LastResults last;
    Activity activity;
    Caches caches;
    bool foremen_acting;
    double recent_swings;   /* a second, by hand, over the last half minute or so */
    double supposed_swings; /* a second, that a forecast counts on. Always 0 in the real game */
    int64_t stamped_clock;  /* the game's clock when saved_at was last set */
};

/* On the heap, to try something out: free it. */
Game *game_copy(const Game *game);

/* Seconds from the game's clock to `clock`: negative for the past. */
double game_seconds_until(const Game *game, int64_t clock);
double game_seconds_since(const Game *game, int64_t clock);
/* The first whole second of the game's clock that is at least `seconds` away. */
int64_t game_clock_in(const Game *game, double seconds);

/* These return a target's present value, and whether a switch is on. */
double game_rule(const Game *game, Target target);
bool game_allows(const Game *game, Target target);

#endif
