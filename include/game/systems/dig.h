/* The dig: its moves, props, sections, partner and surveyor. */
#ifndef PAYDIRT_GAME_SYSTEMS_DIG_H
#define PAYDIRT_GAME_SYSTEMS_DIG_H

#include "dig/breaking.h"
#include "game/systems/system.h"

extern const System DIG_SYSTEM;

static inline Command dig_command(DigMove move, int argument) {
    return (Command){.kind = COMMAND_DIG, .subject = (int)move, .count = argument};
}

/* In props: nothing once every vein of this one is dug out. */
int dig_section_price(const Game *game);
int dig_prop_cap(const Game *game);
/* Infinity while there is no room for more. */
double dig_seconds_to_props(const Game *game);

/* The recruit who comes along, or NONE before there is a crew. */
int dig_partner(const Game *game);
Tool dig_tool_of(const Content *content, int recruit);
int dig_tool_uses_left(const Game *game);

/* Whether there are props enough for a good spell of digging, and the rigs could use better veins. */
bool dig_is_worth_doing(const Game *game);

#endif
