/* Every rate, derived from the state in one place. Ticks, away production and forecasts all read these. */
#ifndef PAYDIRT_GAME_RATES_RATES_H
#define PAYDIRT_GAME_RATES_RATES_H

#include "game/model/game.h"

/* Derives game->rates afresh. Every change to what they depend on ends with this. */
void game_refresh(Game *game);
/* The same, but quicker, where only rig counts or timed effects have changed. */
void game_refresh_rigs(Game *game);
/* Refreshes only where a tally that effects can depend on has changed. */
void game_refresh_for_tallies(Game *game);

/* What the steady production would be after one change. */
Production production_with_rigs(const Game *game, int rig, int more);
Production production_with_counts(const Game *game, const int *rigs);
Production production_with_effects(const Game *game, EffectList effects);

#endif
