/* From a recruit's level and mods to attributes, and from those to what the recruit adds to the mine. */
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

/* How many mods a whole crew wears, and what that number adds, whoever wears them. */
int profiles_worn(const Game *game, const Profile *profiles);
Shares shares_of_kit(const Game *game, int worn);
/* `total`, with one recruit's part of it changed. */
Shares shares_replace(Shares total, Shares before, Shares after);
/* Of a whole crew, whose `profiles` are by recruit. */
Shares shares_total(const Game *game, const Profile *profiles);
/* What the crew would multiply income by, traits aside, if these were its shares. */
double shares_income_factor(const Game *game, Shares shares);
/* Income with these shares, over income as it is. */
double shares_income_change(const Game *game, Shares shares);
/* Of the ladder's five in all, plus 1 so that it is never 0. */
double ladder_might(const Game *game, const Profile *profiles);

/* As a set of recruits. */
#define EVERYONE UINT32_MAX

/* The set of those who fight. */
uint32_t ladder_five(const Game *game);
/* The set of the mightiest `count` members in a set of recruits. */
uint32_t ladder_mightiest(const Game *game, uint32_t among, int count);
/* Unless the player has picked the five, makes them the mightiest. Deriving a profile ends with this. */
void ladder_muster(Game *game);

/* Derives every profile afresh from the state. */
void profiles_derive(Game *game);
/* The same and the rates too, after a change to the bag or the roster. */
void profiles_refresh(Game *game);
/* One profile alone, and not the rates, where a recruit has only reached a new level. */
void profiles_derive_level(Game *game, int recruit);

#endif
