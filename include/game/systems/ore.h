/* Mining, and where the ore goes: to the stock, or by cart to market. */
#ifndef PAYDIRT_GAME_SYSTEMS_ORE_H
#define PAYDIRT_GAME_SYSTEMS_ORE_H

#include "game/systems/system.h"
#include "mine/mine.h"

extern const System ORE_SYSTEM;

/* The most that the pure method and the cart, rounding, can be ahead of the mean in one ore. */
enum { ORE_ROUNDING_UNITS = 2 };

/* Mines `rock` at the present chances and passes the ore on. `amounts` gets each ore's, or is NULL. */
void ore_mine(Game *game, double rock, MineMethod method, double *amounts);
/* Mines as ore_mine does, at other chances, one for each ore. */
void ore_mine_table(Game *game, double rock, MineMethod method, const double *chances, double *amounts);
/* One swing by hand at these chances. It counts as a click, and its yield is in last.swing. */
void ore_swing_at(Game *game, const double *chances);
/* Sells all ore that is neither kept nor held for the shaft. */
void ore_sell_stock(Game *game);
/* Renews the few swings a second that get a share of rig output. */
void ore_rest_pick(Game *game, int64_t ticks);

/* Says whether an ore is found at this depth or lies in stock. */
bool ore_is_shown(const Game *game, int ore);
/* Says whether the cart sells an ore as it comes. */
bool ore_is_carted(const Game *game, int ore);
/* Returns how much of an ore the next shaft takes. */
double ore_shaft_share(const Game *game, int ore);
/* Returns the share of an ore that is put by while it is needed or kept. */
double ore_saved_share(const Game *game, int ore);
/* Returns how much is mined a second, on average, timed effects included. */
double ore_rate(const Game *game, int ore);
/* Returns how much of the stock is held back for the shaft. */
double ore_held(const Game *game, int ore);
/* Returns how much more the shaft needs. */
double ore_needed(const Game *game, int ore);
/* Returns what COMMAND_SELL would pay. */
double ore_sale_value(const Game *game);
/* Returns the money a second from the cart as things stand, timed effects and holding back included. */
double ore_cash_rate(const Game *game);
/* Returns one ore's money a second from the cart, at any production. */
double ore_cash_rate_of(const Game *game, const Production *production, int ore, bool holding);

/* Returns a lower bound on the seconds until the pure method brings up the next unit of an ore. */
double ore_earliest_unit(const Game *game, int ore);

#endif
