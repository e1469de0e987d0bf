/* Plays the section in hand, through the real commands. */
#ifndef PAYDIRT_TESTS_SUPPORT_DIGGING_H
#define PAYDIRT_TESTS_SUPPORT_DIGGING_H

#include "dig/solver.h"
#include "game/systems/dig.h"
#include "support/games.h"

#define ASSERT_DIG(game, move, argument) assert_true(command_do(game, dig_command(move, argument)).allowed)
#define ASSERT_NO_DIG(game, move, argument) \
    assert_false(command_do(game, dig_command(move, argument)).allowed)

const DigSection *digging_section(const Game *game);
Step digging_next_step(const Game *game);
/* Makes the solver's next call, or its opposite. */
void digging_call(Game *game, bool rightly);
/* Makes so many wrong calls, and then right ones to the end. */
void digging_sweep(Game *game, int misses);

#endif
