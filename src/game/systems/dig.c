#include "game/systems/dig.h"

static Verdict check(const Game *game, Command command) {
    (void)game;
    (void)command;
    return verdict_refuse("It is not open yet.");
}

static const CommandRule COMMANDS[] = {{.kind = COMMAND_DIG, .check = check}};

const System DIG_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
