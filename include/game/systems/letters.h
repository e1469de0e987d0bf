/* Odile's letters. Each world's come once, in order: with a sale by hand, or beyond the Earth by post. */
#ifndef PAYDIRT_GAME_SYSTEMS_LETTERS_H
#define PAYDIRT_GAME_SYSTEMS_LETTERS_H

#include "game/systems/system.h"

extern const System LETTERS_SYSTEM;

/* Delivers the next one, if the player has come far enough for it. */
void letters_note_sale(Game *game);
/* Returns the letter that this claim's start brought, or NULL. */
const Entry *letter_of_sale(const Game *game);
/* Returns the letter that waits for COMMAND_READ_LETTER since none has come for long, or NULL. */
const Entry *letter_in_post(const Game *game);

#endif
