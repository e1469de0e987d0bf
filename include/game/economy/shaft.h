/* Depth: the strata, the ending, and the endless depths after it. */
#ifndef PAYDIRT_GAME_ECONOMY_SHAFT_H
#define PAYDIRT_GAME_ECONOMY_SHAFT_H

#include "game/command.h"

enum { DEPTH_LIMIT = 500 };

typedef struct {
    char text[64];
} DepthName;

/* Whose look and twist a depth has. Past the last stratum the twisted ones come round again. */
const StratumInfo *depth_stratum(const Content *content, int depth);
/* Whose ores it has. Past the last stratum, that one's. */
const StratumInfo *depth_seam(const Content *content, int depth);
DepthName depth_name(const Content *content, int depth);
double depth_metres(const Content *content, int depth);
double depth_yield(const Content *content, int depth);

/* In the depth's newest ore. */
double shaft_cost_at(const Game *game, int depth);
Price shaft_price(const Game *game);

Verdict shaft_check_sink(const Game *game, Command command);
void shaft_sink(Game *game, Command command);

#endif
