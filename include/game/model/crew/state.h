/* The crew's part of the saved state. */
#ifndef PAYDIRT_GAME_MODEL_CREW_STATE_H
#define PAYDIRT_GAME_MODEL_CREW_STATE_H

#include "game/model/crew/content.h"
#include "mods/mod.h"

enum { BAG_CAPACITY = 1000, MAX_PRIORITY = 9, MAX_WEIGHT = 9, MAX_PROMOTIONS = 5, MAX_REROLLS = 99 };

typedef struct {
    Stat stat;
    int amount; /* in hundredths of a point for a percentage, else whole; 0 while it is not revealed */
} Secondary;

/* A mod as the player owns it. Its primary's value follows from its pips and level: see item_mod. */
typedef struct {
    int serial; /* rises through the bag, and is never used again */
    Shape shape;
    ModSet set;
    int pips, level;
    Stat primary;
    Secondary secondaries[MOD_MAX_SECONDARIES];
    int wearer;      /* a recruit, or NONE */
    int last_wearer; /* the one that an undo gives it back to */
    int rerolls;
    bool locked; /* against scrapping */
} Item;

/* What the player wants of one recruit, where Outfit goes by the player's own weights. */
typedef struct {
    int priority;
    int weights[GAME_STAT_COUNT];
} Wishes;

typedef struct {
    bool joined;
    int64_t training; /* milliseconds at work */
    int promotions;
    bool fights; /* one of the ladder's five */
    bool pinned; /* Outfit leaves what they wear alone */
    Wishes wishes;
} Member;

typedef enum { AIM_MINE, AIM_LADDER, AIM_WISHES, AIM_COUNT } Aim;

typedef struct {
    int rest;        /* seconds left of it, after a loss */
    bool climbing;   /* the switch of the perk that climbs */
    bool by_might;   /* the five are the mightiest, and not the player's pick */
    int climb_takes; /* seconds that the climb in hand takes, or 0 for none */
    int climbed_for;
    double hopeless_might; /* the five's, when the next rank was last found hopeless; else 0 */
} LadderState;

typedef struct {
    double crystals;
    double scrap;
    Member members[MAX_RECRUITS];

    int item_count;
    Item items[BAG_CAPACITY]; /* the bag, worn mods included */
    int last_serial;
    double waiting; /* finds that a full bag had no room for */
    int forgings;   /* on this claim */

    Aim aim, last_aim; /* of the last Outfit, and the one that an undo goes back to */
    bool can_undo;
    bool outfitting; /* the switch of the perk that outfits */
    bool outfit_due;
    int searched_serial; /* last_serial at the last quick search */
    int tidied_serial;   /* last_serial and scrap, as the last tidying left them */
    double tidied_scrap;
    LadderState ladder;
} CrewState;

#endif
