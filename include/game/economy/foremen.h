/* Foremen act once a second, live and away, through the same commands as the player. */
#ifndef PAYDIRT_GAME_ECONOMY_FOREMEN_H
#define PAYDIRT_GAME_ECONOMY_FOREMEN_H

#include "game/command.h"

typedef struct {
    const char *name;
    const char *policy; /* what it does, in a sentence */
    const char *hired_by;
} ForemanInfo;

extern const ForemanInfo FOREMEN[FOREMAN_COUNT];

bool foreman_is_hired(const Game *game, Foreman foreman);
/* Hired, and switched on. */
bool foreman_is_working(const Game *game, Foreman foreman);
/* What the buying foremen are saving for. */
Purchase foremen_plan(Game *game);

void foremen_act(Game *game);
double foremen_next_change(Game *game);

Verdict foreman_check_set(const Game *game, Command command);
void foreman_set(Game *game, Command command);

#endif
