/* Mining, and where the ore goes: to contracts, to the stock, or by cart to market. */
#ifndef PAYDIRT_GAME_ECONOMY_ORE_H
#define PAYDIRT_GAME_ECONOMY_ORE_H

#include "game/command.h"
#include "mine/mine.h"

enum { HOLD_PERCENT_LOW = 10, HOLD_PERCENT_HIGH = 90, PAID_CLICKS_PER_SECOND = 5 };
/* The most that the pure method and the cart, rounding, can be ahead of the mean in one ore. */
enum { ORE_ROUNDING_UNITS = 2 };

/* Mines `rock` at the present chances and passes the ore on. `amounts` gets each ore's, or is NULL. */
void ore_mine(Game *game, double rock, MineMethod method, double *amounts);
/* Sells one ore, or for NONE all that are not kept, but what is held for the shaft. */
void ore_sell_stock(Game *game, int asked);
void ore_receive_money(Game *game, double money);
/* Toward renown. */
void ore_count_earnings(Game *game, double value);
/* Time earns the credit that pays for a swing's share of rig output. */
void ore_rest_pick(Game *game, int64_t ticks);

/* Whether it is found at this depth or lies in stock. */
bool ore_is_shown(const Game *game, int ore);
/* Mined a second, on average, timed effects included. */
double ore_rate(const Game *game, int ore);
/* How much of the stock is held back for the shaft. */
double ore_held(const Game *game, int ore);
/* How much more the shaft and the accepted contracts need. */
double ore_needed(const Game *game, int ore);
/* A second, into contracts and then the stock, while it is needed or kept. */
double ore_saving_rate(const Game *game, int ore);
/* What COMMAND_SELL would pay, for one ore or for NONE. */
double ore_sale_value(const Game *game, int ore);
/* Money a second from the cart as things stand, timed effects and holding back included. */
double ore_cash_rate(const Game *game);
/* The most that rounding can move money by. */
double ore_rounding_value(const Game *game);
/* Seconds until the cart may have covered a need. */
double ore_next_change(const Game *game);
/* Seconds until this much more may have been earned. */
double ore_earliest_earning(const Game *game, double value);

/* Forecasts, in seconds, with the mine left untouched: until this much more of a needed ore is put by, */
double ore_wait_for_saving(const Game *game, int ore, double amount);
/* until the stock has reached `amount`, */
double ore_wait_for_stock(const Game *game, int ore, double amount);
/* and until the cart has brought in `missing`. */
double ore_wait_for_money(const Game *game, double missing);

Verdict ore_check_swing(const Game *game, Command command);
void ore_swing(Game *game, Command command);
Verdict ore_check_sell(const Game *game, Command command);
void ore_sell(Game *game, Command command);
Verdict ore_check_set_keep(const Game *game, Command command);
void ore_set_keep(Game *game, Command command);
Verdict ore_check_set_hold(const Game *game, Command command);
void ore_set_hold(Game *game, Command command);

#endif
