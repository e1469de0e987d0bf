/* What comes out of the blocks of the dig. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_FINDS_H
#define PAYDIRT_GAME_SYSTEMS_DIG_FINDS_H

#include "dig/breaking.h"
#include "game/model/game.h"

/* The ore of one of the present section's veins. */
int dig_vein_ore(const Game *game, int vein);
/* A block's own table of ores, in which no chance is below the mine's. */
void dig_block_chances(const Game *game, int block, double *chances);
/* In units of the ore. */
double dig_lump_size(const Game *game, int ore);
/* Hands out what was in blocks that have just broken. Gas costs props only where the pick struck it. */
void dig_collect(Game *game, const BlockList *broken, bool by_pick);

#endif
