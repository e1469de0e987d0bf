/* What lies at each depth of a world: the strata, the centre, and the endless depths below it. */
#ifndef PAYDIRT_GAME_MODEL_DEPTH_H
#define PAYDIRT_GAME_MODEL_DEPTH_H

#include "base/text.h"
#include "game/model/game.h"

typedef struct {
    int world, depth;
} Place;

/* Returns the stratum that gives a place its look and twist. Past the centre the twisted ones come round
 * again. */
const StratumInfo *place_stratum(const Content *content, Place place);
Text place_name(const Content *content, Place place);
double place_metres(const Content *content, Place place);

/* The rest are of the world that the game is in. */
const WorldInfo *world_here(const Game *game);
Place place_at(const Game *game, int depth);
const StratumInfo *depth_stratum(const Game *game, int depth);
/* Returns the stratum that supplies this depth's ores. */
const StratumInfo *depth_ore_stratum(const Game *game, int depth);
Text depth_name(const Game *game, int depth);
double depth_metres(const Game *game, int depth);
double depth_yield(const Game *game, int depth);
/* 0 in the strata, 1 at the centre, and so on. */
int depths_past_last(const Game *game, int depth);
/* The ore of a vein of this grade, where 0 is the one that is worth most. */
int depth_vein_ore(const Game *game, int depth, int grade);

#endif
