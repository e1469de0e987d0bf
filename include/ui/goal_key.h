/* The one key that follows the goal line from every page. It does what has one right answer, and leads to
 * what is a choice. It never sells a claim or leaves a world. */
#ifndef PAYDIRT_UI_GOAL_KEY_H
#define PAYDIRT_UI_GOAL_KEY_H

#include "game/words/goal.h"
#include "ui/ui.h"

extern const Action FOLLOW_GOAL_ACTION;

/* Call as the goal is drawn: the key acts on what the player has seen. */
void goal_key_aim(Ui *ui, const Goal *goal);
/* What the key would do for a goal that is ready, in a word or two. NULL once it has led all the way. */
const char *goal_key_label(Ui *ui, const Goal *goal);

#endif
