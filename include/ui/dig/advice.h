/* The dig in words on its screen: its rules, what is under the aim, and why a step is sure. */
#ifndef PAYDIRT_UI_DIG_ADVICE_H
#define PAYDIRT_UI_DIG_ADVICE_H

#include "ui/dig/board.h"

enum { ADVICE_SIZE = 200 };

/* One line of at most 55 columns. */
void advice_on_aim(const DigBoard *board, char *text, size_t size);
/* Adds the step's grounds to the text, in at most 80 columns, as they stand on this board. */
void advice_add_grounds(const Content *content, const DigBoard *board, const Step *step, char *text,
                        size_t size);
/* An action: opens a report on the rules of the section in hand. */
void advice_explain(Ui *ui, int key);

#endif
