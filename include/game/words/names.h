/* A set of rigs or ores in words: a list, a range, or all but a few. */
#ifndef PAYDIRT_GAME_WORDS_NAMES_H
#define PAYDIRT_GAME_WORDS_NAMES_H

#include "base/text.h"
#include "game/model/game.h"

/* `kind` is CONTENT_RIG or CONTENT_ORE, and `last_joint` is " and " or " or ". */
void names_append(const Game *game, ContentKind kind, BitSet set, bool plural, const char *last_joint,
                  Text *text);
/* Whether these rigs, not being all, are "rigs from ... up" or "rigs but ...", and not a list. */
bool names_need_phrase(const Content *content, BitSet rigs);

#endif
