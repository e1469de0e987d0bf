/* The dig: each stratum's section, further ones for tokens, and the surveyor. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_H
#define PAYDIRT_GAME_SYSTEMS_DIG_H

#include "dig/generate.h"
#include "game/systems/system.h"

extern const System DIG_SYSTEM;

static inline Command dig_command(DigMove move, int argument) {
    return (Command){.kind = COMMAND_DIG, .subject = (int)move, .count = argument};
}

/* The rules and the grade of a stratum's section, with no seed. */
SectionPlan dig_plan_at(const Game *game, int depth);
/* Takes in hand a further section of this plan and the present stratum's ores, for nothing. */
void dig_lay_further(Game *game, SectionPlan plan);
/* The shallowest stratum whose section has not yet been swept, or NONE. */
int dig_site_waiting(const Game *game);
/* Whether the section in hand is the Earth's first, which teaches the rules, has free hints and forgives one
 * mistake. */
bool dig_is_lesson(const Game *game);

#endif
