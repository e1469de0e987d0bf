/* A part of the rules, as one table of operations. The engine runs the list of them in engine/systems.c. */
#ifndef PAYDIRT_GAME_SYSTEMS_SYSTEM_H
#define PAYDIRT_GAME_SYSTEMS_SYSTEM_H

#include "game/model/price.h"

/* The hook that runs in every system after a command: fit_depth after a descent, and on_sale after a sale. */
typedef enum { SEQUEL_NONE, SEQUEL_DESCENT, SEQUEL_SALE } Sequel;

typedef struct {
    CommandKind kind;
    Verdict (*check)(const Game *game, Command command);
    /* Runs after the price is paid, and refreshes the rates where it changes them. */
    void (*act)(Game *game, Command command);
    bool pays_itself; /* for one that must see the balance from before */
    Sequel sequel;
} CommandRule;

/* Any member may be left out. Each hook refreshes the rates where it changes them. */
typedef struct {
    const CommandRule *commands;
    int command_count;

    /* On a whole second of the game's clock, `seconds` after the last call: 1 live, and any number away,
     * though never past any system's next_change. */
    void (*pass_seconds)(Game *game, double seconds);
    /* Seconds until it may change a rate or a tally by itself, or infinity. Early is safe, and late is not.
     */
    double (*next_change)(const Game *game);

    /* After a load, before the rates are derived: mends what changed content left dangling, and refuses a
     * state that no play could reach. */
    bool (*after_load)(Game *game, Error *error);
    /* After a load and after a descent, with the rates derived: drops what no longer fits the ores here. */
    void (*fit_depth)(Game *game);

    /* After a load, each command and each second: hands out what the state has earned. */
    void (*catch_up)(Game *game);

    void (*on_opening)(Game *game, Feature feature);
    /* After the fields that a sale resets have been reset, and the new claim has its head start. */
    void (*on_sale)(Game *game);
} System;

#define SYSTEM_COMMANDS(table) .commands = (table), .command_count = COUNT_OF(table)

#endif
