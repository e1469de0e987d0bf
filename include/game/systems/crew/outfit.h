/* Outfit: the optimiser, run for the whole crew. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_OUTFIT_H
#define PAYDIRT_GAME_SYSTEMS_CREW_OUTFIT_H

#include "game/systems/system.h"
#include "mods/moves.h"

extern const System OUTFIT_SYSTEM;

typedef struct {
    Aim aim;
    uint64_t revision;              /* of the crew that it was made for */
    Loadout loadouts[MAX_RECRUITS]; /* indices into the bag */
    int move_count;
    ModMove moves[MAX_RECRUITS * SHAPE_COUNT];
    double gap; /* its score is at most this share short of the best possible */
} OutfitPlan;

/* A search for a plan, in steps. Stats do not add up in a straight line, so it takes a few rounds, each with
 * the weights of the plan before, and keeps the plan that is truly best. */
typedef struct Outfitter Outfitter;

typedef enum {
    EFFORT_QUICK,   /* a millisecond or two, for the rules and the bots */
    EFFORT_THOROUGH /* up to a third of a second, for a player who is watching */
} Effort;

Outfitter *outfitter_create(const Game *game, Aim aim, Effort effort);
void outfitter_free(Outfitter *outfitter);
/* Does under a millisecond's work, and says whether the plan is ready. A search that the game has made
 * stale starts again. */
bool outfitter_step(Outfitter *outfitter, const Game *game);
/* From 0 to 1. */
double outfitter_progress(const Outfitter *outfitter);
/* The best so far. */
const OutfitPlan *outfitter_plan(const Outfitter *outfitter);

/* The whole search at once. */
void outfit_find(const Game *game, Aim aim, Effort effort, OutfitPlan *plan);

/* Swapping spare mods in costs a tenth of a quick search, which alone moves worn mods and builds sets. */
typedef enum { SEARCH_NEVER, SEARCH_NOW_AND_THEN, SEARCH_NOW } OutfitSearch;

/* Outfits for the last aim, where that gains. Returns how many mods it moved, added to `moved`: those of an
 * earlier call that the same undo is to take back. */
int outfit_onwards(Game *game, OutfitSearch search, int moved);

/* Fills `profiles`, by recruit, with the crew as a plan that is not stale would leave it. Returns its shares.
 */
Shares outfit_preview(const Game *game, const OutfitPlan *plan, Profile *profiles);

#endif
