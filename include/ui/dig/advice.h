/* The dig in words: its rules, what is under the aim, and why a step is sure. */
#ifndef PAYDIRT_UI_DIG_ADVICE_H
#define PAYDIRT_UI_DIG_ADVICE_H

#include "ui/dig/board.h"

enum { ADVICE_SIZE = 200 };

extern const View DIG_RULES_DIALOG;

/* One line of at most 55 columns. */
void advice_on_aim(const DigBoard *board, char *text, size_t size);
/* Adds the grounds for the board's step to the text, in at most 90 columns. */
void advice_add_grounds(const Content *content, const DigBoard *board, char *text, size_t size);

#endif
