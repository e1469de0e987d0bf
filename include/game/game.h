/* A game: its state, and what is derived from it. Copy one by assignment to try something out. */
#ifndef PAYDIRT_GAME_GAME_H
#define PAYDIRT_GAME_GAME_H

#include "base/error.h"
#include "game/crew/profile.h"
#include "game/event.h"
#include "game/fight/fight.h"
#include "game/rates.h"
#include "game/state.h"

enum { MAX_SPINS_AT_ONCE = MAX_TOKENS };

typedef struct {
    Reels reels;
    double stake, prize;
} Spin;

/* Running totals since the game was opened. Reports are the difference of two. */
typedef struct {
    double sales;          /* money from ore and contracts */
    double foremen_spent;  /* money */
    double rigs[MAX_RIGS]; /* bought by foremen, as are the upgrades */
    double upgrades;
    double shafts;
    double tokens;
} Activity;

typedef enum { PURCHASE_NONE, PURCHASE_RIG, PURCHASE_UPGRADE } PurchaseKind;

typedef struct {
    PurchaseKind kind;
    int index;
    int count;
    double price;
} Purchase;

/* None of this is saved, and no rule's outcome depends on it. */
typedef struct {
    double swing[MAX_ORES]; /* what the last swing by hand brought up */
    int spin_count;         /* of the last spin command */
    Spin spins[MAX_SPINS_AT_ONCE];
    Fight fight; /* the last fight command's, as it stood before its first turn */
    Activity activity;
    uint64_t refreshes; /* changes whenever the rates do */
    uint64_t planned_at;
    Purchase plan; /* the foremen's next, good while planned_at == refreshes */
    bool foremen_acting;
    int64_t stamped_clock;  /* when saved_at was last set */
    double forecast_renown; /* the gain and the depth that forecast_seconds was worked out for */
    int forecast_depth;
    double forecast_seconds;
} Notes;

struct Game {
    const Content *content;
    GameState state;
    Rates rates;
    CrewProfiles crew; /* derived, like the rates */
    EventLog events;
    Notes notes;
};

/* A Game is large: keep it on the heap. */
void game_start(Game *game, const Content *content, uint64_t seed);
/* A new game with the same settings and timestamp. */
void game_start_over(Game *game);
/* For a loader: after game_start and filling in the state, this mends what changed content left dangling,
 * checks the whole state and derives the rates. */
bool game_settle(Game *game, Error *error);

/* One live tick of 100 ms. */
void game_tick(Game *game);

/* Seconds from the game's clock to `clock`: negative for the past. */
double game_seconds_until(const Game *game, int64_t clock);
/* The first whole second of the game's clock that is at least `seconds` away. */
int64_t game_clock_in(const Game *game, double seconds);

#endif
