/* A part of the rules, as one table of operations. The engine runs the list of them in engine/systems.c. */
#ifndef PAYDIRT_GAME_SYSTEMS_SYSTEM_H
#define PAYDIRT_GAME_SYSTEMS_SYSTEM_H

#include "game/model/price.h"

typedef struct {
    CommandKind kind;
    Verdict (*check)(const Game *game, Command command); /* NULL for one that is always allowed */
    /* Runs after the price is paid, and refreshes the rates where it changes them. */
    void (*act)(Game *game, Command command);
} CommandRule;

enum { MAX_SYSTEM_COMMANDS = 4 };

/* Any member may be left out. Each hook refreshes the rates where it changes them. */
typedef struct {
    CommandRule commands[MAX_SYSTEM_COMMANDS];
    Feature feature;    /* that the next two wait for */
    const char *closed; /* refuses each command until then */
    void (*on_opening)(Game *game);

    /* On a whole second of the game's clock, `seconds` after the last call: 1 live, and any number away,
     * though never past any system's next_change. */
    void (*pass_seconds)(Game *game, double seconds);
    /* Seconds until it may change a rate or a tally by itself, or infinity. Early is safe, and late is not.
     */
    double (*next_change)(const Game *game);

    /* After a load, before the rates are derived: mends what changed content left dangling, and refuses a
     * state that no play could reach. */
    bool (*after_load)(Game *game, Error *error);
    /* After a load, each command and each second: hands out what the state has earned. */
    void (*catch_up)(Game *game);
} System;

#endif
