/* From a recruit's level and mods to what they are worth in a fight and on the board. */
#ifndef PAYDIRT_GAME_RATES_PROFILE_H
#define PAYDIRT_GAME_RATES_PROFILE_H

#include "game/rates/rates.h"

enum { MAX_LEVEL = 100 };

/* Returns the training, in milliseconds, at which a level is reached. */
int64_t level_training(int level);

/* These describe a recruit at their level (1 before joining), with such stats from mods, or such mods. */
Profile profile_with_gear(const Game *game, int recruit, const StatTotals *gear);
Profile profile_with_loadout(const Game *game, int recruit, const Loadout *loadout);
/* Describes a member as one more promotion would leave them. */
Profile profile_promoted(const Game *game, int recruit);

/* Returns a recruit's strength with no mods, at their present level and with so many promotions. */
double recruit_bare_strength(const Game *game, int recruit, int promotions);

/* Returns the mod in a recruit's first filled slot, or NO_MOD. */
int recruit_first_mod(const Game *game, int recruit);

/* Returns the total might of the ladder's five, plus 1 so that it is never 0. */
double ladder_might(const Game *game, const Profile *profiles);

/* The set of all recruits. */
#define EVERYONE UINT32_MAX

/* Returns the set of the mightiest `count` members in a set of recruits. */
uint32_t ladder_mightiest(const Game *game, uint32_t among, int count);
/* Unless the player has picked the five, makes them the mightiest. Deriving a profile ends with this. */
void ladder_update_five(Game *game);

/* Derives every profile afresh from the state. */
void profiles_derive(Game *game);
/* Derives the profiles and the rates. Call it after a change to the bag or the roster. */
void profiles_refresh(Game *game);
/* Derives the profile of a recruit who has reached a new level, and not the rates. */
void profiles_derive_level(Game *game, int recruit);

/* The set of recruits who stand on the board. */
uint32_t crew_on_board(const Game *game);
/* Returns the recruit's piece, which every recruit has. */
int recruit_piece(const Content *content, int recruit);
/* The haul of the board as it is laid out, if the crew had these profiles, which are by recruit. */
double crew_haul(const Game *game, const Profile *profiles);

#endif
