/* All that the rest of the rules asks of the crew. */
#ifndef PAYDIRT_GAME_CREW_HOOKS_H
#define PAYDIRT_GAME_CREW_HOOKS_H

#include "base/error.h"
#include "game/effect.h"

/* Each is a factor, 1 without a crew. Luck multiplies the chances of rare ores; the others, rock. */
typedef struct {
    double swings, yield, luck, stamina;
} CrewEffects;

/* Stacks the traits of those who have joined. */
void crew_stack_traits(const Game *game, Modifiers *modifiers);
CrewEffects crew_effects(const Game *game, const Modifiers *modifiers, int depth);

/* Called on a whole second of the game's clock, `seconds` after the last call: 1 live, and any number away,
 * though never past crew_next_change. Calls game_refresh where rates changed. */
void crew_pass_seconds(Game *game, double seconds);
/* Seconds until the crew next changes the mine or a tally by itself, or infinity. Early is safe. */
double crew_next_change(const Game *game);

/* A mod from a glint, the parlour or a contract. */
void crew_drop_mod(Game *game);
void crew_add_crystals(Game *game, double crystals);

/* After a load: mends what changed content left dangling, and refuses a state that no play could reach. */
bool crew_settle(Game *game, Error *error);

#endif
