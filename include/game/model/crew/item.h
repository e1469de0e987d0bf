/* Making and levelling one mod, by the rules of mods. */
#ifndef PAYDIRT_GAME_MODEL_CREW_ITEM_H
#define PAYDIRT_GAME_MODEL_CREW_ITEM_H

#include "base/rng.h"
#include "game/model/crew/state.h"

#include <stddef.h>

enum { ITEM_MAX_PIPS = 5, ITEM_ANY = -1 };

typedef struct {
    int shape, set; /* or ITEM_ANY */
    double pips;    /* on average */
} Recipe;

/* What its mods really average, once they are held to 1 to 5 pips. */
double recipe_mean_pips(Recipe recipe);

/* At level 1, spare and without a serial. */
Item item_make(Rng *rng, Recipe recipe);
void item_level_up(Item *item, Rng *rng);

/* Fills `outcomes`, which needs room for every stat, with what a secondary that shows may be rerolled into:
 * each other stat that the mod could have, at the same size. All are equally likely. Returns how many there
 * are. */
int item_reroll_outcomes(const Item *item, int secondary, Secondary *outcomes);
StatBonus secondary_bonus(Secondary secondary);

/* The level at which a secondary that is still hidden will show. */
int item_reveal_level(const Item *item, int secondary);

Mod item_mod(const Item *item);
/* The mod at level 15 with average luck. Secondaries that are still hidden are left out, and counted in
 * `*hidden_rolls` as a share of a 5-pip mod's rolls. */
Mod item_at_max_level(const Item *item, double *hidden_rolls);
/* The average size of one roll at 5 pips; 0 for a stat that is never a secondary. */
double secondary_mean_roll(Stat stat);

/* NULL for a mod that the game can make, and otherwise the rule that it breaks. */
const char *item_fault(const Item *item);

#endif
