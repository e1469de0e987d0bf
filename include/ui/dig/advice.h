/* The dig in words on its screen: what is under the aim, and the first section's lesson. */
#ifndef PAYDIRT_UI_DIG_ADVICE_H
#define PAYDIRT_UI_DIG_ADVICE_H

#include "ui/dig/board.h"

/* One line, in at most 55 columns, or 28 where it is `brief`. */
void advice_describe(const Board *board, int block, bool brief, char *text, size_t size);

/* An action: opens a report on the marks and the section's rules. */
void advice_explain(Ui *ui, int key);

typedef enum { LESSON_STRIKE, LESSON_FOLLOW, LESSON_EXPLORE, LESSON_OVER } Lesson;

/* It follows from the section alone, so it needs no saving. */
Lesson advice_lesson(const Game *game);
/* One line of at most 38 columns, for a small window. */
const char *advice_lesson_line(Lesson lesson);
/* A strip along the foot of the rock, or its top where `aim` is low. A click on it sets `*dismissed` to the
 * lesson after it. */
void advice_draw_lesson(Ui *ui, const Board *board, Lesson lesson, int aim, int *dismissed);

#endif
