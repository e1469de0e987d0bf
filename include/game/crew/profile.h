/* From a recruit's level and mods to attributes, and from those to what the recruit adds to the mine. */
#ifndef PAYDIRT_GAME_CREW_PROFILE_H
#define PAYDIRT_GAME_CREW_PROFILE_H

#include "game/crew/hooks.h"
#include "game/crew/state.h"
#include "mods/problem.h"

enum { MAX_LEVEL = 100 };

/* What is added to each of the four effects, before the crew's strength and the depth are counted. */
typedef struct {
    double of[KNACK_COUNT];
} Shares;

typedef struct {
    int level;       /* 0 for one who has not joined */
    Loadout loadout; /* indices into the bag */
    StatTotals gear;
    Attributes attributes;
    Shares shares;
} Profile;

/* All zeros stands for no crew. */
typedef struct {
    Profile of[MAX_RECRUITS];
    Shares total;
    uint64_t
        revision; /* changes when a mod is moved, levelled, locked or scrapped, or the roster is changed */
} CrewProfiles;

/* The training, in milliseconds, at which a level is reached. */
int64_t level_training(int level);

StatTotals loadout_gear(const Game *game, const Loadout *loadout);
/* The recruit at the present level (1 before joining), with this gear. The profile's loadout is empty. */
Profile profile_with_gear(const Game *game, int recruit, const StatTotals *gear);
Profile profile_with_loadout(const Game *game, int recruit, const Loadout *loadout);

/* `total`, with one recruit's part of it changed. */
Shares shares_replace(Shares total, Shares before, Shares after);
/* Of a whole crew, whose `profiles` are by recruit. */
Shares shares_total(const Game *game, const Profile *profiles);
CrewEffects shares_effects(Shares shares, const Modifiers *modifiers, int depth);
/* What the crew would multiply income by, traits aside, if these were its shares. */
double shares_income_factor(const Game *game, Shares shares);

/* Derives every profile afresh from the state. */
void profiles_derive(Game *game);
/* The same and the rates too, after a change to the bag or the roster. */
void profiles_refresh(Game *game);
/* One profile alone, and not the rates, where a recruit has only reached a new level. */
void profiles_derive_level(Game *game, int recruit);

#endif
