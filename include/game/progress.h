/* What unfolds by itself: features, new kinds of rig, achievements, the story. */
#ifndef PAYDIRT_GAME_PROGRESS_H
#define PAYDIRT_GAME_PROGRESS_H

#include "game/command.h"

/* Opens and awards all that is due. */
void progress_update(Game *game);
/* The same for features alone, which is cheap enough for every click. */
void progress_open_features(Game *game);
/* Seconds until one of them may be due by time alone. */
double progress_next_change(const Game *game);

/* Page n is the story of stratum n, from 1, and the page after the last stratum's is the ending. */
int story_page_count(const Game *game); /* reached so far */
const Entry *story_page(const Game *game, int page);
/* The first page that is reached and not read, or 0. The first stratum's never interrupts. */
int story_unread_page(const Game *game);

Verdict story_check_read(const Game *game, Command command);
void story_read(Game *game, Command command);

#endif
