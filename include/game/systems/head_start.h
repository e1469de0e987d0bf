/* What a new claim starts with. */
#ifndef PAYDIRT_GAME_SYSTEMS_HEAD_START_H
#define PAYDIRT_GAME_SYSTEMS_HEAD_START_H

#include "game/model/game.h"

/* Tops the claim up to all that the rules give a new one. It has had `money_given` of the money already. */
void head_start_give(Game *game, double money_given);
/* Derives the rates after a perk or right has been gained, and gives at once what it adds to a new claim. */
void head_start_follow(Game *game, EffectList gained);

#endif
