/* Which foremen are hired, and their switches. What they do is in engine/automation.h. */
#ifndef PAYDIRT_GAME_SYSTEMS_FOREMEN_H
#define PAYDIRT_GAME_SYSTEMS_FOREMEN_H

#include "game/systems/system.h"

extern const System FOREMEN_SYSTEM;

enum { CLAIM_FOREMAN_SHIFT_SECONDS = 8 * 3600 };

typedef struct {
    const char *name;
    const char *policy; /* what it does, in a sentence */
    const char *hired_by;
} ForemanInfo;

extern const ForemanInfo FOREMEN[FOREMAN_COUNT];

bool foreman_is_hired(const Game *game, Foreman foreman);
/* Says whether a foreman is hired and switched on. */
bool foreman_is_working(const Game *game, Foreman foreman);

#endif
