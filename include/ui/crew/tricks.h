/* How a champion's trick is shown, before a fight and during it. */
#ifndef PAYDIRT_UI_CREW_TRICKS_H
#define PAYDIRT_UI_CREW_TRICKS_H

#include "ui/ui.h"

/* Off the top of `*area`, with its story where `rows` has room for that too. */
void draw_trick(Ui *ui, Rect *area, const Champion *champion, int rows);
/* Only what answers it, in one short row. */
void draw_trick_briefly(Ui *ui, Rect row, const Trick *trick);
/* A recruit's role; or, before a champion, what they bring against the trick, if anything. */
void draw_calling(Ui *ui, Rect cell, const RecruitInfo *info);
/* One rule as it stands in a fight, in the middle of a row. */
void draw_trick_rule(Ui *ui, Rect row, const Fight *fight, int rule);

#endif
