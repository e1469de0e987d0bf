/* Games with a crew already in them. */
#ifndef PAYDIRT_TESTS_SUPPORT_CREW_H
#define PAYDIRT_TESTS_SUPPORT_CREW_H

#include "support/games.h"

typedef struct {
    uint64_t seed;
    int recruits;   /* the first so many of the content's */
    int level;      /* theirs; 0 for 1 */
    int mods;       /* all spare, of mixed pips and levels */
    bool automatic; /* owns the perks that outfit and climb */
} CrewSetup;

/* At depth 6 with some rigs and every screen open. All of these games share the embedded content. Free it. */
Game *crew_game(CrewSetup setup);
/* Gives every perk that has an effect on the target. Settle the game afterwards. */
void crew_grant(Game *game, Target target);
/* Hires the kit foreman, and sets them to work. */
void crew_hire_kit_foreman(Game *game);

/* Each says whether the command was allowed. */
bool crew_do_with(Game *game, CommandKind kind, const void *detail);
/* A quick Outfit, applied. */
bool crew_outfit(Game *game, Aim aim);

/* The might at which a five wins half of its fights against a champion, over the might at which the mightiest
 * five would beat the same rivals at their usual strength and with no trick. The crew is about what a player
 * has by then. */
typedef struct {
    double right;     /* the five that the careful bot picks */
    double mightiest; /* who may hold an answer by luck */
    double wrong;     /* the mightiest of those with no answer */
} TrickCost;

TrickCost crew_trick_cost(int rank, uint64_t seed);

#endif
