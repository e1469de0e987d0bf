/* What lies at each depth: the strata, the ending, and the endless depths after it. */
#ifndef PAYDIRT_GAME_MODEL_DEPTH_H
#define PAYDIRT_GAME_MODEL_DEPTH_H

#include "game/model/content.h"

typedef struct {
    char text[64];
} DepthName;

/* Whose look and twist a depth has. Past the last stratum the twisted ones come round again. */
const StratumInfo *depth_stratum(const Content *content, int depth);
/* Whose ores it has. Past the last stratum, that one's. */
const StratumInfo *depth_ore_stratum(const Content *content, int depth);
DepthName depth_name(const Content *content, int depth);
double depth_metres(const Content *content, int depth);
double depth_yield(const Content *content, int depth);
/* 0 in the strata, 1 at the ending, and so on. */
int depths_past_last(const Content *content, int depth);

#endif
