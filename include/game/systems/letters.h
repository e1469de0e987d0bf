/* Odile's letters. Each world's come once, in order: with a sale by hand, or beyond the Earth by post. */
#ifndef PAYDIRT_GAME_SYSTEMS_LETTERS_H
#define PAYDIRT_GAME_SYSTEMS_LETTERS_H

#include "game/systems/system.h"

extern const System LETTERS_SYSTEM;

/* Delivers the next one, if the player has come far enough for it. */
void letters_note_sale(Game *game);
/* The one that this claim's start brought, or NULL. */
const Entry *letter_of_sale(const Game *game);
/* The one that waits for COMMAND_READ_LETTER because none has come for a long while, or NULL. */
const Entry *letter_in_post(const Game *game);

#endif
