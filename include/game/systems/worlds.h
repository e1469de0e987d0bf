/* Leaving one world for another, the deeds that it pays, and the lasting rights that they buy. */
#ifndef PAYDIRT_GAME_SYSTEMS_WORLDS_H
#define PAYDIRT_GAME_SYSTEMS_WORLDS_H

#include "game/systems/system.h"

extern const System WORLDS_SYSTEM;

/* Records a new best depth, and the centre where that is it. */
void worlds_note_depth(Game *game);
/* What leaving would pay, with the shaft once as deep as this. */
int world_deeds_at(const Game *game, int depth);
/* Whether the door leads there. Until every centre is reached, only to another whose centre is not. */
bool world_is_open(const Game *game, int world);
/* Whether the player has the piece, and may carry it through the door to that world. */
bool world_takes_piece(const Game *game, int world, int piece);
/* The cheapest right that the deeds in hand pay for, or NONE. */
int right_cheapest_affordable(const Game *game);

#endif
