/* The words under the back room's reels. */
#ifndef PAYDIRT_UI_PARLOUR_COMMENTARY_H
#define PAYDIRT_UI_PARLOUR_COMMENTARY_H

#include "ui/parlour/show.h"

/* One frame's facts about the machine. */
typedef struct {
    Ui *ui;
    const NightShow *show;
    const Night *night;
    NightMachine machine;
    Spins spins;
    bool choosing; /* the reels wait for the player */
    bool nudging;  /* who is choosing one to nudge */
    bool settled;  /* the pull is counted, though `night` is from before it */
    NightOdds odds;
    Showing showing; /* of the reels, or of the last pull */
    Explanation explanation;
    int steps;      /* of the explanation, that show */
    double counted; /* the chips after those */
} Table;

void commentary_draw_sum(const Table *table, Rect row);
/* Draws who is adding to the sum, how the round ended, or the odds of the next spin. */
void commentary_draw_remark(const Table *table, Rect row);
/* The first night explains itself, a sentence at a time. Otherwise this is "". */
const char *commentary_lesson(const Table *table);

#endif
