/* The dig in words: a hint, why a call was wrong, the first lesson, what is under the aim, and the rules. */
#ifndef PAYDIRT_UI_DIG_NOTE_H
#define PAYDIRT_UI_DIG_NOTE_H

#include "ui/dig/board.h"

enum { NOTE_ROWS = 2, MOST_NOTE_ROWS = 4 };

extern const View DIG_RULES_DIALOG;

/* It stands until the next call. */
typedef struct {
    Text words; /* "" where there is none */
    Ink ink;
    Step step;    /* that the board picks out */
    bool is_news; /* the player has just asked for it, and must see it however small the window */
} DigNote;

/* What the section in hand calls for as it is: its hint, a step of a lesson, or what comes next. */
DigNote note_standing(Ui *ui);
DigNote note_on_miss(const Game *game, const DigSection *before, int block);
/* Returns whether the note's text had room. */
bool note_draw(const DigBoard *board, const DigNote *note, Rect rect);

#endif
