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
/* The same at other chances, one for each ore. */
void ore_mine_table(Game *game, double rock, MineMethod method, const double *chances, double *amounts);
/* One swing by hand at these chances. It counts as a click, and its yield is in last.swing. */
void ore_swing_at(Game *game, const double *chances);
/* Sells one ore, or for NONE all that are not kept, but what is held for the shaft. */
void ore_sell_stock(Game *game, int asked);
void ore_receive_money(Game *game, double money);
/* Toward renown. */
void ore_count_earnings(Game *game, double value);
/* Time earns the credit that pays for a swing's share of rig output. */
void ore_rest_pick(Game *game, int64_t ticks);

/* Whether it is found at this depth or lies in stock. */
bool ore_is_shown(const Game *game, int ore);
/* Whether the cart sells it as it comes. */
bool ore_is_carted(const Game *game, int ore);
/* How much of it the next shaft takes. */
double ore_shaft_share(const Game *game, int ore);
/* The share that is put by while it is needed or kept. */
double ore_saved_share(const Game *game, int ore);
/* Mined a second, on average, timed effects included. */
double ore_rate(const Game *game, int ore);
/* How much of the stock is held back for the shaft. */
double ore_held(const Game *game, int ore);
/* How much more the shaft needs. */
double ore_needed(const Game *game, int ore);
/* A second, into the stock, while it is needed or kept. */
double ore_saving_rate(const Game *game, int ore);
/* What COMMAND_SELL would pay, for one ore or for NONE. */
double ore_sale_value(const Game *game, int ore);
/* Money a second from the cart as things stand, timed effects and holding back included. */
double ore_cash_rate(const Game *game);
/* The same for one ore, at any production. */
double ore_cash_rate_of(const Game *game, const Production *production, int ore, bool holding);

/* Seconds, never too many, until the pure method brings up the next unit, */
double ore_earliest_unit(const Game *game, int ore);
/* and until this much more of a needed ore is put by. */
double ore_earliest_saving(const Game *game, int ore, double amount);

#endif
