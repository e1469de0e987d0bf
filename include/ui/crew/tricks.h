/* How a champion's trick is shown before a fight. */
#ifndef PAYDIRT_UI_CREW_TRICKS_H
#define PAYDIRT_UI_CREW_TRICKS_H

#include "ui/ui.h"

/* Takes its rows off the top of `*area`. Its flavour text shows only where all fits in `rows`. */
void draw_trick(Ui *ui, Rect *area, const Champion *champion, int rows);
/* Draws only what answers the trick. */
void draw_trick_briefly(Ui *ui, Rect row, const Trick *trick);
/* Draws a recruit's answer to the next rank's trick, or their role where that rank has no champion. */
void draw_answer_or_role(Ui *ui, Rect cell, const RecruitInfo *info);

#endif
