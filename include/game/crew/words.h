/* Mods, moves and the crew's events in words. */
#ifndef PAYDIRT_GAME_CREW_WORDS_H
#define PAYDIRT_GAME_CREW_WORDS_H

#include "base/format.h"
#include "game/game.h"

/* "+5.88% Offense", "+12 Speed". */
Label words_bonus(StatBonus bonus);
/* "Speed-set arrow". */
Label words_item(const Item *item);
/* A factor as a change: "+0.42%", "-12%", "×2.5". */
Label words_change(double factor);
/* "Hits every foe for 60% and may slow, every 3 turns." */
void words_move(const Move *move, char *text, size_t size);
/* For the events from EVENT_RECRUITED on. */
void words_event(const Game *game, const Event *event, char *text, size_t size);

#endif
