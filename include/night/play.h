/* The moves of a night. */
#ifndef PAYDIRT_NIGHT_PLAY_H
#define PAYDIRT_NIGHT_PLAY_H

#include "night/score.h"

typedef enum {
    NIGHT_PULL,
    NIGHT_HOLD,       /* argument: the set of reels */
    NIGHT_RESPIN,     /* the reels that are not held */
    NIGHT_NUDGE,      /* argument: the reel */
    NIGHT_TAKE,       /* what shows */
    NIGHT_BUY,        /* argument: a packed Deal. It also takes a first charm, for nothing */
    NIGHT_SELL,       /* argument: the charm's slot */
    NIGHT_LIFT_CHARM, /* argument: the slot of a charm that changes places with the one above it */
    NIGHT_REDRAW,
    NIGHT_LEAVE_SHOP,
    NIGHT_GIVE_UP, /* in a shop after round seven, this goes home as a winner */
    /* These come between nights, and are the game's to judge: see game/systems/back_room.h. */
    NIGHT_START,          /* argument: the tokens to stake */
    NIGHT_CHOOSE_TOKENS,  /* argument: the most that the lobby is to offer to stake */
    NIGHT_CHOOSE_CABINET, /* argument: the cabinet */
    NIGHT_CHOOSE_LEVEL,   /* argument: the level of stakes */
    NIGHT_MOVE_COUNT
} NightMove;

typedef struct {
    NightMove move;
    int argument;
} NightChoice;

typedef struct {
    uint64_t seed;
    int cabinet, level;
    StandingRules standing;
    const bool *reserved_charms; /* for each charm, whether it is offered even so. May be NULL */
    int coins, pull_bonus, charm_slots;
} NightSetup;

/* What a move brought about, for whoever shows it. */
typedef struct {
    int spun, nudged; /* sets of reels */
    bool scored;
    Showing showing;
    Explanation explanation;
    const Entry *rescuer; /* the charm that gave its life for more pulls, or NULL */
    bool cleared;
    int wages; /* the coins that the cleared round paid */
} NightReport;

/* The first cabinet at the lowest stakes, with nothing added. */
NightSetup night_plain_setup(uint64_t seed);
void night_begin(const NightContent *content, Night *night, NightSetup setup);
/* Why the move cannot be made, or NULL. A move that takes no argument wants 0. */
const char *night_objection(const NightContent *content, const Night *night, NightMove move, int argument);
/* Makes a move to which there is no objection. */
NightReport night_play(const NightContent *content, Night *night, NightMove move, int argument);
/* Moves the round on by a pull that brought this. */
void night_count_pull(Night *night, const PullYield *yield);
/* After a pull that left the mark unmet: where it was the last, a charm gives its life for more, or the night
 * is lost. Returns that charm, or NULL. */
const Entry *night_fall_short(Night *night, const NightMachine *machine);
/* What the end of a round does to the machine: charms grow, and change its stops. */
void night_ripen(Night *night, const NightMachine *machine, const Showing *last);

#endif
