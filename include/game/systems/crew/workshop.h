/* Where mods are bought and bettered: crates, the forge and levelling. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_WORKSHOP_H
#define PAYDIRT_GAME_SYSTEMS_CREW_WORKSHOP_H

#include "game/model/crew/item.h"
#include "game/systems/system.h"

extern const System WORKSHOP_SYSTEM;

enum { MODS_PER_CRATE = 3, MAX_CRATES_AT_ONCE = 100 };

Recipe crate_recipe(const Game *game);
Recipe forge_recipe(const Game *game, int shape, int set);
/* The commonest ore at this depth. */
int forge_ore(const Game *game);

/* The scrap in hand, spent where it does most for the last Outfit's aim. */
typedef struct {
    int mod_count;
    int levels[BAG_CAPACITY]; /* by mod: how many it gains */
    double scrap;
    double next_price; /* of the first level that the scrap does not reach; 0 where none is worth buying */
} LevelPlan;

void level_plan(const Game *game, LevelPlan *plan);

#endif
