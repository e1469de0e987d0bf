/* Odile's notes: one for each stratum, one at each centre, and the last ending. */
#ifndef PAYDIRT_GAME_SYSTEMS_STORY_H
#define PAYDIRT_GAME_SYSTEMS_STORY_H

#include "game/model/depth.h"
#include "game/systems/system.h"

extern const System STORY_SYSTEM;

/* A page is named by its place. This depth, which no world has, names the last ending. */
enum { LAST_ENDING = -1, MAX_STORY_PAGES = MAX_STRATA + MAX_WORLDS + 1 };

/* Those reached so far, world by world. Returns how many. */
int story_pages(const Game *game, Place pages[MAX_STORY_PAGES]);
const Entry *story_page(const Content *content, Place page);
/* The depth of the first page that is reached and not read, or 0. The Earth's first never interrupts. */
int story_unread_page(const Game *game);

#endif
