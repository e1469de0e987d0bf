/* The laws in force, and their seasons, which follow from the clock alone. */
#ifndef PAYDIRT_GAME_MODEL_LAWS_H
#define PAYDIRT_GAME_MODEL_LAWS_H

#include "game/model/game.h"

typedef struct {
    int season;          /* NONE for a law that has none */
    double seconds_left; /* infinite for one that lasts */
} SeasonNow;

/* The worlds whose laws are in force. */
BitSet laws_in_force(const Game *game);
SeasonNow law_season(const Game *game, int world);
/* Until any of them changes its season, or infinity. */
double laws_next_season(const Game *game);
/* Whether a sale would start the seasons of one of them afresh. */
bool laws_age_the_claim(const Game *game);

/* Whether the law has an effect that scales with this metric. */
bool law_counts(const Law *law, MetricKind kind);
/* What such effects of one world's law multiply all output by. */
double law_factor(const Game *game, int world, MetricKind kind);
/* Whether any law in force has an effect that grows with the count. */
bool laws_count(const Game *game, MetricKind kind);

#endif
