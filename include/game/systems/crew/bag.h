/* The bag: what comes in, who wears what, and what is scrapped. A command's mod is its index in the bag. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_BAG_H
#define PAYDIRT_GAME_SYSTEMS_CREW_BAG_H

#include "game/model/crew/item.h"
#include "game/systems/system.h"

extern const System BAG_SYSTEM;

/* Zeroed, it matches every mod. */
typedef struct {
    uint32_t shapes, sets; /* masks; 0 for any */
    int most_pips;         /* 0 for any */
    bool spare;            /* only those that nobody wears */
    bool useless; /* only junk: no help to anyone even at level 15, to an undo, or to the next recruit */
} BagFilter;

int bag_room(const Game *game);
/* The index of the mod with this serial, or NONE. */
int bag_find(const Game *game, int serial);
/* Fills `indices`, which needs room for the bag, with those that match, and returns how many do. */
int bag_select(const Game *game, const BagFilter *filter, int *indices);

/* The pips of a mod that is found now, on average. */
double bag_mean_pips(const Game *game);
/* Makes a mod and puts it in the bag, which must have room. */
void bag_add(Game *game, Rng *rng, Recipe recipe);
/* A find: into the bag, or to wait outside it while it is full. */
void bag_receive(Game *game, Rng *rng);
/* Takes in the finds that wait, while there is room, and returns how many. Refresh the rates afterwards. */
int bag_take_in(Game *game, Rng *rng);

/* Makes an automatic Outfit due, if somebody would gain by this mod. */
void outfit_consider(Game *game, const Item *item);

/* Records who wears what, for an undo. */
void bag_remember(Game *game);
/* The mod that was in its slot becomes spare; NONE takes it off. Derive the profiles afterwards. */
void bag_put_on(Game *game, int mod, int recruit);

typedef struct {
    int count;
    double scrap;
} Scrapping;

/* The scrap that it takes to raise a mod of these pips from one level to another. */
double level_price(const Game *game, int pips, int from, int to);
double bag_scrap_value(const Game *game, const Item *item);
/* What scrapping by this filter would come to. It passes over worn and locked mods. */
Scrapping bag_scrapping(const Game *game, const BagFilter *filter);
/* Does so. */
Scrapping bag_scrap_matching(Game *game, const BagFilter *filter);

/* Refuses an index that is no mod. */
Verdict bag_check_mod(const Game *game, Command command);

#endif
