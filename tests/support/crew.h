/* Games with a crew already in them. */
#ifndef PAYDIRT_TESTS_SUPPORT_CREW_H
#define PAYDIRT_TESTS_SUPPORT_CREW_H

#include "support/games.h"

typedef struct {
    uint64_t seed;
    int recruits;   /* the first so many of the content's */
    int level;      /* theirs; 0 for 1 */
    int mods;       /* shared out by Outfit */
    bool automatic; /* owns the perk that climbs, and has faced every champion */
    int worlds;     /* that were left */
} CrewSetup;

/* At depth 6 with some rigs and every screen open. All of these games share the embedded content. Free it. */
Game *crew_game(CrewSetup setup);
/* Lets the board's foreman, and Outfit after him, do all that they will. Other foremen stay as they are. */
void crew_fill_board(Game *game);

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
