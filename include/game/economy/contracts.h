/* Contracts: three slots, each resting, on offer or being filled. */
#ifndef PAYDIRT_GAME_ECONOMY_CONTRACTS_H
#define PAYDIRT_GAME_ECONOMY_CONTRACTS_H

#include "game/command.h"

/* An accepted contract as it stands, or an offer as it would be if accepted now. */
Contract contract_terms(const Game *game, int slot);
/* Seconds until it is filled (an offer: if accepted now), or until a resting slot has an offer. */
double contract_wait(const Game *game, int slot);
/* "$1.20K and 2 spin tokens". */
void contract_describe_pay(const Game *game, const Contract *terms, char *text, size_t size);

/* How much more of the ore the accepted contracts need. */
double contracts_need(const Game *game, int ore);
/* The set of ores that they are for. */
uint32_t contracts_ores(const Game *game);
/* Returns what they did not take. */
double contracts_deliver(Game *game, int ore, double amount);
void contracts_pass_second(Game *game);
double contracts_next_change(const Game *game);
/* Where an ore is no longer found, withdraws its offers and counts its accepted contracts as filled. */
void contracts_settle(Game *game);

Verdict contract_check_offer(const Game *game, Command command);
void contract_accept(Game *game, Command command);
void contract_decline(Game *game, Command command);

#endif
