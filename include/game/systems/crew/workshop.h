/* Where mods are bought and bettered: crates, the forge, levelling and rerolls. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_WORKSHOP_H
#define PAYDIRT_GAME_SYSTEMS_CREW_WORKSHOP_H

#include "game/model/crew/item.h"
#include "game/systems/system.h"

extern const System WORKSHOP_SYSTEM;

enum { MODS_PER_CRATE = 3, MAX_CRATES_AT_ONCE = 100 };

/* In crystals. */
double crate_price(const Game *game);
/* Ten, or as many as there are crystals and room for, but at least one. */
int crates_in_lot(const Game *game);
Recipe crate_recipe(const Game *game);
Recipe forge_recipe(const Game *game, int shape, int set);
/* The commonest ore at this depth. */
int forge_ore(const Game *game);

/* The scrap in hand, spent where it does most for the last Outfit's aim. */
typedef struct {
    int mod_count;
    int levels[BAG_CAPACITY]; /* by mod: how many it gains */
    double scrap;
    double gain;       /* roughly, in the aim's measure */
    double next_price; /* to finish the first mod that the scrap does not; 0 where none is worth it */
} LevelPlan;

void level_plan(const Game *game, LevelPlan *plan);
/* The scrap is the caller's to pay. */
void level_as_planned(Game *game, const LevelPlan *plan, Rng *rng);

Price reroll_price(const Game *game, const Item *item);
/* Income if a worn mod's secondary became this outcome, over income now. */
double reroll_income_factor(const Game *game, const Item *item, int secondary, Secondary outcome);

#endif
