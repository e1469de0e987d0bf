/* Draws a fight: two rows of fighters, and a turn as it plays out between them. */
#ifndef PAYDIRT_UI_CREW_ARENA_H
#define PAYDIRT_UI_CREW_ARENA_H

#include "base/text.h"
#include "ui/ui.h"

/* The rows that each side takes. Those between them are free for text. */
enum { ARENA_CARD_HEIGHT = PORTRAIT_HEIGHT + 3 };

typedef struct {
    Fight before, after; /* the turn */
    Turn turn;
    double phase;  /* from 0 to 1 through the turn */
    bool is_still; /* a picture of `after`, with no turn */
} FightFrame;

/* Returns the fight before the turn until its blows land, and then the fight after it. */
const Fight *fight_shown(const FightFrame *frame);
void draw_arena(Ui *ui, Rect area, const FightFrame *frame);
/* Tells the turn in a line, with what came of it once its blows have landed. */
Text describe_turn(const FightFrame *frame);

#endif
