/* Checking and doing commands, by the rules that the systems list. */
#ifndef PAYDIRT_GAME_ENGINE_COMMANDS_H
#define PAYDIRT_GAME_ENGINE_COMMANDS_H

#include "game/model/command.h"

/* Any subject and count are safe: a senseless one is refused. */
Verdict command_check(const Game *game, Command command);
/* Checks it, and where it is allowed takes the price and does it. */
Verdict command_do(Game *game, Command command);
/* The same for one with no detail, where all that matters is whether it was done. */
bool command_try(Game *game, CommandKind kind, int subject, int count);

#endif
