/* Mods, moves and tricks in words. */
#ifndef PAYDIRT_GAME_WORDS_CREW_H
#define PAYDIRT_GAME_WORDS_CREW_H

#include "base/format.h"
#include "game/model/game.h"

/* "+5.88% Offense", "+12 Speed". */
Label words_bonus(StatBonus bonus);
/* "Speed-set arrow". */
Label words_item(const Item *item);
/* A factor as a change: "+0.42%", "-12%", "×2.5". */
Label words_change(double factor);
/* "Hits every foe for 60% and may slow, every 3 turns." */
void words_move(const Move *move, char *text, size_t size);

/* "stuns". */
extern const char *const STATUS_VERBS[STATUS_COUNT];
/* Appends "blasters", or "taunts or rallies". */
void words_trick_answer(const TrickRule *rule, char *text, size_t size);
/* "They take 85% less damage, but that spares blasters." */
void words_trick_rule(const TrickRule *rule, char *text, size_t size);

#endif
