/* Mods, moves and tricks in words. */
#ifndef PAYDIRT_GAME_WORDS_CREW_H
#define PAYDIRT_GAME_WORDS_CREW_H

#include "base/format.h"
#include "base/text.h"
#include "game/model/game.h"

/* "+5.88% Offense", "+12 Speed". */
Label words_bonus(StatBonus bonus);
/* "With 4 Speed mods, a recruit acts twice". */
Text words_set(const Content *content, ModSet set);
/* "Every 3 turns, hits every foe for 60% and often slows." */
Text words_move(const Move *move);

/* "stuns". */
extern const char *const STATUS_VERBS[STATUS_COUNT];
/* "blasters", or "taunts or rallies". */
Text words_trick_answer(const TrickRule *rule);
/* "They take 85% less damage, but that spares blasters." */
Text words_trick_rule(const TrickRule *rule);

#endif
