/* The dig played on its own: one section after another, each a stratum deeper, against the clock. */
#ifndef PAYDIRT_UI_DIG_SOLO_H
#define PAYDIRT_UI_DIG_SOLO_H

#include "base/text.h"
#include "dig/generate.h"
#include "ui/ui.h"

enum { MOST_SOLO_RESULTS = 8 };

typedef struct {
    SectionPlan plan;
    bool swept;
    int lamps, hints, cut, vein_blocks;
    double seconds;
} DigResult;

/* The context of DIG_PAGE as a solo view. Set the first two members, and leave the rest zeroed. */
typedef struct {
    SectionPlan plan;
    Label date; /* of a daily section, which has none after it, or "" */

    double started_at;
    int count;                            /* of the sections begun */
    DigResult results[MOST_SOLO_RESULTS]; /* of the latest, in a ring */
} DigSolo;

/* The seed chooses the variant, and the next seed has the next one. The hardest grade adds a second where it
 * can. */
SectionPlan dig_solo_plan(uint64_t seed, int grade);
/* Monday's is plain, and each other day has two variants that take turns. */
SectionPlan dig_solo_daily_plan(uint64_t date, int weekday, int grade);

/* Lays the first section, or the next. */
void dig_solo_begin(Ui *ui);
/* The result so far of the section in hand, brought up to date. */
DigResult *dig_solo_result(Ui *ui);
/* With no mine, a block is worth its ore's price, and a find five of the richest. */
double dig_solo_haul(const Game *game);
void dig_solo_draw_header(Ui *ui, Rect row);
/* The date, or "seed 12". */
Text dig_solo_name(const DigSolo *solo, SectionPlan plan);
/* "3:07". */
Text dig_solo_time(double seconds);

#endif
