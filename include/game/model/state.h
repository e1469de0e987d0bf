/* All that a save holds. It has no pointers, and game/model/fields.h lists every member. */
#ifndef PAYDIRT_GAME_MODEL_STATE_H
#define PAYDIRT_GAME_MODEL_STATE_H

#include "base/rng.h"
#include "game/model/back_room.h"
#include "game/model/build.h"
#include "game/model/content.h"
#include "game/model/crew/state.h"
#include "game/model/dig.h"
#include "game/model/galleries.h"
#include "game/model/series.h"
#include "game/model/settings.h"
#include "game/model/travels.h"
#include "slots/slots.h"

enum {
    TICKS_PER_SECOND = 10,
    MAX_GLINTS = 3,
    MAX_TOKENS = 99,
    MAX_PAST_CLAIMS = 40,
    RIG_COUNT_LIMIT = 100000,
    HOLD_PERCENT_LOW = 10,
    HOLD_PERCENT_HIGH = 90,
    PAID_CLICKS_PER_SECOND = 5
};

/* The game's clock stops here, after 28 million years, where a double still holds it exactly. */
#define LAST_TICK INT64_C(9000000000000000)
/* The end of the year 9999, in seconds since 1970. */
#define LATEST_TIMESTAMP 253402300800.0

typedef struct {
    double stock;
    double mined;      /* lifetime */
    double remainder;  /* the pure method's, signed */
    double hold_carry; /* the fraction of a unit that the cart still owes the stock */
    bool keep;
} OreState;

typedef struct {
    int token_count;
    double token_progress; /* seconds toward the next */
    double stake;          /* as chosen: parlour_stake is what a spin costs now */
    int meter;
    int losing_run;
    double staked, won; /* in money, over all spins; a token stakes none */
    double prizes;      /* the sum of all prizes per $1 of stake */
    Series returns;     /* prizes / spins, by spin */
    Reels last_reels;
    double last_stake, last_prize;
} ParlourState;

typedef enum {
    FOREMAN_RIGS,
    FOREMAN_UPGRADES,
    FOREMAN_SHAFT,
    FOREMAN_CLAIM,
    FOREMAN_SURVEYOR,
    FOREMAN_BOARD,
    FOREMAN_PERKS,
    FOREMAN_COUNT
} Foreman;

typedef struct {
    double seconds, earned, renown;
    int depth;
    int charter;
    int world;
} PastClaim;

/* How the player has played this claim. Forecasts suppose that they go on so. */
typedef struct {
    double swings;
    int64_t last_command_at; /* on the game's clock */
    double longest_gap;      /* between commands, in seconds */
} PlayStats;

typedef struct {
    Rng rng;
    Rng time_rng;       /* for what time alone brings, so that it comes alike live and away */
    int64_t clock;      /* ticks since the game began, live and away */
    double saved_at;    /* the moment that `clock` stands for, in seconds since 1970; 0 if unknown */
    double paid_until;  /* the latest that it has stood for, where the clock has gone back since; else 0 */
    double away_carry;  /* seconds, less than a tick */
    double swing_carry; /* fractions of a rock, from ticks */
    double click_carry; /* and from clicks */
    double click_credit;

    double money;
    OreState ores[MAX_ORES];
    int hold_percent; /* of a needed ore, that the cart holds back */
    int rigs[MAX_RIGS];
    int rigs_seen; /* kinds that have ever been shown */
    bool upgrades[MAX_UPGRADES];
    bool upgrades_known[MAX_UPGRADES]; /* owned at some sale, so a head start may keep them */
    int depth;                         /* 1 is the first stratum; one past the last is the centre */

    int glints;
    int64_t next_glint_at;
    int64_t buff_ends_at[MAX_GLINT_KINDS]; /* 0 while it is not running */
    ParlourState parlour;

    int64_t claim_started_at;
    double claim_earned;
    PlayStats play;
    Series incomes; /* by second of this claim */
    double renown_spent;
    bool perks[MAX_PERKS];
    bool perks_known[MAX_PERKS]; /* owned on leaving some world */
    double sale_factor;          /* of output, at which the claim foreman sells */
    bool hard_claims_done[MAX_HARD_CLAIMS];
    int attempted; /* the hard claim that was last worked on, or NONE */
    BoardLayout attempt;
    bool foreman_on[FOREMAN_COUNT];
    int past_claim_count;
    PastClaim history[MAX_PAST_CLAIMS]; /* the latest ones, oldest first */

    double tallies[TALLY_COUNT];
    bool achievements[MAX_ACHIEVEMENTS];
    bool features[FEATURE_COUNT];
    int pages_read;   /* of this world's story */
    int64_t ended_at; /* when the Earth's centre was reached, on the game's clock, or 0 */

    Travels travels;
    GalleriesState galleries;
    BuildState build;
    DigState dig;
    BackRoomState back_room;
    CrewState crew;
    Settings settings;
} GameState;

#endif
