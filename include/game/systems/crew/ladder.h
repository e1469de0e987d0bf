/* The ladder: five of the crew against ever stronger rivals, for crystals. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_LADDER_H
#define PAYDIRT_GAME_SYSTEMS_CREW_LADDER_H

#include "game/systems/system.h"

extern const System LADDER_SYSTEM;

/* Below this chance to win, the perk that climbs does not try. */
#define HOPELESS_CHANCE 0.05
/* A COMMAND_FIGHT with a count above 1 fights on while the chance to win is at least this. */
#define LIKELY_CHANCE 0.6

/* How many ranks are won. The next fight is for the one after. */
int ladder_rank(const Game *game);
/* Says whether the last rank open so far is won. Each world that is left opens more. */
bool ladder_is_at_top(const Game *game);
/* Says whether the next rank has a champion not yet faced. Only a single, watched fight is allowed then. */
bool ladder_champion_is_new(const Game *game);
double ladder_crystals_per_hour(const Game *game, int rank);
int ladder_rest_seconds(const Game *game);

/* The crystals for winning a rank. A champion gives up a mod too. */
double ladder_prize(int rank);

/* Builds the team of a set of recruits. */
Team ladder_team(const Game *game, uint32_t five);
Matchup ladder_matchup(const Game *game);

/* Returns NULL for a rank that has no champion. */
const Champion *ladder_champion(const Content *content, int rank);
/* The set of recruits who answer a rule of a trick, joined or not. */
uint32_t ladder_answers(const Content *content, const TrickRule *rule);
const Entry *ladder_rival_crew(const Content *content, int rank);
Team ladder_rivals(const Content *content, int rank);
/* A five's chance to win the next rank, as the rules and the bots judge it: from sixty trials at most. */
double ladder_chance(const Game *game, uint32_t five);

/* Says whether the perk that climbs is owned and switched on. */
bool ladder_is_automatic(const Game *game);
/* Says whether the perk has found the next rank hopeless, and waits for a stronger five. */
bool ladder_is_stuck(const Game *game);
/* Seconds until the perk climbs the next rank, or infinity. */
double ladder_next_change(const Game *game);

#endif
