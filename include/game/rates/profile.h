/* From a recruit's level and mods to their attributes in a fight and their strength on the board. */
#ifndef PAYDIRT_GAME_RATES_PROFILE_H
#define PAYDIRT_GAME_RATES_PROFILE_H

#include "game/rates/rates.h"

enum { MAX_LEVEL = 100 };

/* The training, in milliseconds, at which a level is reached. */
int64_t level_training(int level);

/* The recruit at the present level (1 before joining), with this gear. The profile's loadout is empty. */
Profile profile_with_gear(const Game *game, int recruit, const StatTotals *gear);
Profile profile_with_loadout(const Game *game, int recruit, const Loadout *loadout);
/* A member as one more promotion would leave them. */
Profile profile_promoted(const Game *game, int recruit);

/* Their strength with no mods, at their present level and with so many promotions. */
double recruit_bare_strength(const Game *game, int recruit, int promotions);

/* Of the ladder's five in all, plus 1 so that it is never 0. */
double ladder_might(const Game *game, const Profile *profiles);

/* As a set of recruits. */
#define EVERYONE UINT32_MAX

/* The set of those who fight. */
uint32_t ladder_five(const Game *game);
/* The set of the mightiest `count` members in a set of recruits. */
uint32_t ladder_mightiest(const Game *game, uint32_t among, int count);
/* Unless the player has picked the five, makes them the mightiest. Deriving a profile ends with this. */
void ladder_update_five(Game *game);

/* Derives every profile afresh from the state. */
void profiles_derive(Game *game);
/* The same and the rates too, after a change to the bag or the roster. */
void profiles_refresh(Game *game);
/* One profile alone, and not the rates, where a recruit has only reached a new level. */
void profiles_derive_level(Game *game, int recruit);

#endif
