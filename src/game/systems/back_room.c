#include "game/systems/back_room.h"

static Verdict check(const Game *game, Command command) {
    (void)game;
    (void)command;
    return verdict_refuse("It is not open yet.");
}

static const CommandRule COMMANDS[] = {{.kind = COMMAND_NIGHT, .check = check}};

const System BACK_ROOM_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
