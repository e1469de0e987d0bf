/* The ladder: five of the crew against ever stronger rivals, for crystals. */
#ifndef PAYDIRT_GAME_FIGHT_LADDER_H
#define PAYDIRT_GAME_FIGHT_LADDER_H

#include "game/command.h"

enum { LADDER_RANKS = 200, RANKS_PER_CHAMPION = 10 };

/* Below this chance to win, the perk that climbs does not try. */
#define HOPELESS_CHANCE 0.05

/* How many ranks are won. The next fight is for the one after. */
int ladder_rank(const Game *game);
double ladder_crystals_per_hour(const Game *game, int rank);
int ladder_rest_seconds(const Game *game);

typedef struct {
    double crystals, scrap;
} Purse;

/* For winning a rank. */
Purse ladder_purse(int rank);

int ladder_team_size(const Game *game);
/* The chosen five, where the crew has these profiles. */
Team ladder_team(const Game *game, const Profile *profiles);
/* Theirs in all, plus 1 so that it is never 0. */
double ladder_might(const Game *game, const Profile *profiles);
const Entry *ladder_rival_crew(const Content *content, int rank);
Team ladder_rivals(const Content *content, int rank);
/* The chance to win the next rank, as the rules and the bots judge it: from a hundred trials at most. */
double ladder_rough_chance(const Game *game);

/* Hired by its perk, and switched on. */
bool ladder_is_automatic(const Game *game);
/* The perk has found the next rank hopeless, and waits for a stronger five. */
bool ladder_is_stuck(const Game *game);
void ladder_pass_seconds(Game *game, double seconds);
double ladder_next_change(const Game *game);

Verdict ladder_check_fight(const Game *game, Command command);
void ladder_fight(Game *game, Command command);
Verdict ladder_check_choose(const Game *game, Command command);
void ladder_choose(Game *game, Command command);
Verdict ladder_check_choose_best(const Game *game, Command command);
void ladder_choose_best(Game *game, Command command);
Verdict ladder_check_switch(const Game *game, Command command);
void ladder_switch(Game *game, Command command);

#endif
