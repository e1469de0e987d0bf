/* Where mods are bought and bettered: crates, the forge and levelling. */
#ifndef PAYDIRT_GAME_CREW_WORKSHOP_H
#define PAYDIRT_GAME_CREW_WORKSHOP_H

#include "game/command.h"
#include "game/crew/item.h"

enum { MODS_PER_CRATE = 3, MAX_CRATES_AT_ONCE = 100 };

Recipe crate_recipe(const Game *game);
Recipe forge_recipe(const Game *game, int shape, int set);
/* The commonest ore at this depth. */
int forge_ore(const Game *game);

/* The scrap that it takes to raise a mod of these pips from one level to another. */
double level_price(const Game *game, int pips, int from, int to);

/* The scrap in hand, spent where it does most for the last Outfit's aim. */
typedef struct {
    int mod_count;
    int levels[BAG_CAPACITY]; /* by mod: how many it gains */
    double scrap;
    double next_price; /* of the first level that the scrap does not reach; 0 where none is worth buying */
} LevelPlan;

void level_plan(const Game *game, LevelPlan *plan);

Verdict crate_check_open(const Game *game, Command command);
void crate_open(Game *game, Command command);
Verdict forge_check(const Game *game, Command command);
void forge_mod(Game *game, Command command);
Verdict level_check_mod(const Game *game, Command command);
void level_mod(Game *game, Command command);
Verdict level_check_plan(const Game *game, Command command);
void level_by_plan(Game *game, Command command);

#endif
