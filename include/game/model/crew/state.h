/* The crew's part of the saved state. */
#ifndef PAYDIRT_GAME_MODEL_CREW_STATE_H
#define PAYDIRT_GAME_MODEL_CREW_STATE_H

#include "game/model/crew/content.h"
#include "mods/mod.h"

/* The bag has room for more than the largest crew can wear. */
enum { BAG_CAPACITY = 240, MAX_PROMOTIONS = 5, NO_SET = SET_COUNT };

typedef struct {
    Stat stat;
    int amount; /* in hundredths of a point for a percentage, else whole */
} Secondary;

/* A mod as the player owns it, always at level 15. Its primary's value follows from its pips. */
typedef struct {
    int serial; /* rises through the bag, and is never used again */
    Shape shape;
    ModSet set;
    int pips;
    Stat primary;
    Secondary secondaries[MOD_MAX_SECONDARIES];
    int wearer; /* a recruit, or NONE */
} Item;

typedef struct {
    bool joined;
    bool fights; /* one of the ladder's five */
    int promotions;
    int64_t training; /* milliseconds at work */
    int set;          /* the ModSet that the player picked for them, or NO_SET */
} Member;

typedef struct {
    int rest;        /* seconds left of it, after a loss */
    bool climbing;   /* the switch of the perk that climbs */
    bool by_might;   /* the five are the mightiest, and not the player's pick */
    int climb_takes; /* seconds that the climb in hand takes, or 0 for none */
    int climbed_for;
    int watched_rank;      /* the highest at which the player has faced a champion */
    double hopeless_might; /* the five's might when the perk last gave up on the next rank; else 0 */
} LadderState;

typedef struct {
    double crystals;
    Member members[MAX_RECRUITS];

    int item_count;
    Item items[BAG_CAPACITY]; /* the bag, worn mods included */
    int last_serial;
    int finds;            /* that time has brought in this world */
    int seconds_searched; /* toward the next */

    /* The sets of recruits who stood on the board, and who were picked to fight, at the last Outfit. */
    int64_t outfitted_board, outfitted_five;
    LadderState ladder;
} CrewState;

#endif
