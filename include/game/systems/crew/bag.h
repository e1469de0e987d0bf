/* The bag: the mods that are found, and the one that is sold when there is no room. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_BAG_H
#define PAYDIRT_GAME_SYSTEMS_CREW_BAG_H

#include "game/model/crew/item.h"
#include "game/systems/system.h"

extern const System BAG_SYSTEM;

enum { FINDS_PER_WORLD = 15 };

/* The index of the mod with this serial, or NONE. */
int bag_find(const Game *game, int serial);

/* The pips of a mod that is found now, on average. */
double bag_mean_pips(const Game *game);
/* Seconds until the crew turn up a mod by themselves. It is infinite once this world has no more. */
double bag_next_find(const Game *game);
/* Finds one mod and outfits the crew. Where a recruit's set is short of a mod, it is one of those. */
void bag_receive(Game *game, Rng *rng, double extra_pips);
/* Finds two mods that make a set, and outfits the crew. */
void bag_receive_pair(Game *game, Rng *rng);

#endif
