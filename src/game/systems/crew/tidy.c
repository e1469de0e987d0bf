#include "game/systems/crew/tidy.h"

static Verdict check(const Game *game, Command command) {
    (void)game;
    (void)command;
    return verdict_refuse("It is not open yet.");
}

static const CommandRule COMMANDS[] = {{.kind = COMMAND_TIDY, .check = check},
                                       {.kind = COMMAND_PROMOTE, .check = check},
                                       {.kind = COMMAND_REROLL, .check = check}};

const System TIDY_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
