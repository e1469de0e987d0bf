/* Draws a fight: two rows of fighters, and a turn as it plays out between them. */
#ifndef PAYDIRT_UI_CREW_ARENA_H
#define PAYDIRT_UI_CREW_ARENA_H

#include "base/text.h"
#include "ui/ui.h"

/* The share of a turn at which its blows land. */
#define ARENA_IMPACT 0.4

typedef struct {
    const Fight *before, *after; /* the turn */
    const Turn *turn;            /* NULL for a still picture of `after` */
    double phase;                /* from 0 to 1 through the turn */
} FightFrame;

void draw_arena(Ui *ui, Rect area, const FightFrame *frame);
/* Returns the rows between the two sides, which are free for text. */
Rect arena_middle(Rect area);
/* Tells the turn in a line, with what came of it once its blows have landed. */
Text describe_turn(const FightFrame *frame);

#endif
