/* What one system gives of another's: the rewards of glints and the like. */
#ifndef PAYDIRT_GAME_SYSTEMS_GIFTS_H
#define PAYDIRT_GAME_SYSTEMS_GIFTS_H

#include "game/model/game.h"

/* These may go past the parlour's cap, up to MAX_TOKENS. */
void gift_tokens(Game *game, int count);
void gift_mod(Game *game);

#endif
