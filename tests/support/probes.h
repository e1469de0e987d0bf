/* For each target, an outcome of the rules that it governs, read as a player would meet it. */
#ifndef PAYDIRT_TESTS_SUPPORT_PROBES_H
#define PAYDIRT_TESTS_SUPPORT_PROBES_H

#include "game/model/game.h"

/* Grows with the target's value. It may change the game. `subject` is the rig or ore, where there is one. */
double probe(Game *game, Target target, int subject);
/* Whether the outcome is in proportion to the value, but for rounding. */
bool probe_is_proportional(Target target);

/* The same for the dig's targets, and the back room's. */
double probe_dig(Game *game, Target target);
double probe_night(Game *game, Target target);

#endif
