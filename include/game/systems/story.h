/* Odile's notes, one for each stratum, and the ending. */
#ifndef PAYDIRT_GAME_SYSTEMS_STORY_H
#define PAYDIRT_GAME_SYSTEMS_STORY_H

#include "game/systems/system.h"

extern const System STORY_SYSTEM;

/* Page n is the story of stratum n, from 1, and the page after the last stratum's is the ending. */
int story_page_count(const Game *game); /* reached so far */
const Entry *story_page(const Game *game, int page);
/* The first page that is reached and not read, or 0. The first stratum's never interrupts. */
int story_unread_page(const Game *game);

#endif
