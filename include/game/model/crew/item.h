/* Making one mod by the rules of mods, and what its stats are worth to each role. */
#ifndef PAYDIRT_GAME_MODEL_CREW_ITEM_H
#define PAYDIRT_GAME_MODEL_CREW_ITEM_H

#include "base/rng.h"
#include "game/model/crew/state.h"

enum { ITEM_MAX_PIPS = 5, ITEM_ANY = -1, ITEM_LEVEL_ROLLS = 4 };

typedef struct {
    int shape, set; /* or ITEM_ANY */
    double pips;    /* on average */
} ItemRecipe;

/* The mod is spare, and has no serial. */
Item item_make(Rng *rng, ItemRecipe recipe);
/* Adds a secondary where one has an amount of 0, and otherwise a roll to one of the four. */
void item_roll(Item *item, Rng *rng);
Mod item_mod(const Item *item);
/* Returns NULL for a mod that the game can make, and otherwise the rule that it breaks. */
const char *item_fault(const Item *item);

/* The role that makes most of a stat. */
Role stat_role(Stat stat);
/* What one unit of a stat adds to a recruit's strength, as a share of their strength with no mods. */
double stat_worth(Stat stat, Role role);
/* Sums stat_worth over a mod's own stats, without any set's bonus. */
double item_worth(const Item *item, Role role);
/* A mod's worth to the role that it suits best. */
double item_best_worth(const Item *item);
/* The crystals that a mod is sold for when the bag has no room. */
double item_price(const Item *item);

#endif
