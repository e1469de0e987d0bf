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
/* The highest rank that can be fought for so far. Each world that is left adds more. */
int ladder_top(const Game *game);
bool ladder_is_at_top(const Game *game);
/* Says whether the next rank has a champion not yet faced. Only a single, watched fight is allowed then. */
bool ladder_champion_is_new(const Game *game);
double ladder_crystals_per_hour(const Game *game, int rank);
int ladder_rest_seconds(const Game *game);

/* The crystals for winning a rank. A champion gives up a mod too. */
double ladder_prize(int rank);

/* These build the team of the chosen five, or of any set of recruits, from these profiles. */
Team ladder_team(const Game *game, const Profile *profiles);
Team ladder_team_of(const Game *game, const Profile *profiles, uint32_t five);

Matchup ladder_matchup(const Game *game);

/* Returns NULL for a rank that has no champion. */
const Champion *ladder_champion(const Content *content, int rank);
/* The set of recruits who answer a rule of a trick, joined or not. */
uint32_t ladder_answers(const Content *content, const TrickRule *rule);
const Entry *ladder_rival_crew(const Content *content, int rank);
Team ladder_rivals(const Content *content, int rank);
/* The chance to win the next rank, as the rules and the bots judge it: from sixty trials at most. */
double ladder_rough_chance(const Game *game);
double ladder_chance_of(const Game *game, uint32_t five);

/* Says whether the perk that climbs is owned and switched on. */
bool ladder_is_automatic(const Game *game);
/* Says whether the perk has found the next rank hopeless, and waits for a stronger five. */
bool ladder_is_stuck(const Game *game);
/* Seconds until the perk climbs the next rank, or infinity. */
double ladder_next_change(const Game *game);

#endif
