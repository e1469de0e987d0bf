/* What each mod in the bag does for income, or would do: worked out once for each change. */
#ifndef PAYDIRT_UI_CREW_RATINGS_H
#define PAYDIRT_UI_CREW_RATINGS_H

#include "ui/ui.h"

/* From the least wanted to the most. */
typedef enum { MERIT_JUNK, MERIT_LATER, MERIT_WORN, MERIT_HELPS } Merit;

typedef struct {
    Merit merit;
    int recruit;   /* who wears it, or should */
    double income; /* with it on that recruit, over without */
    Knack knack;   /* the effect that it moves most */
} Rating;

typedef struct {
    uint64_t version; /* changes whenever they do */
    Rating of[BAG_CAPACITY];
    /* What they were worked out for. */
    uint64_t revision;
    int item_count;
    double rock_value, crew_factor;
} Ratings;

const Ratings *ratings_now(Ui *ui);
/* One or two plain sentences. */
void rating_describe(const Ui *ui, const Rating *rating, char *text, size_t size);
/* How much, in a column off the right of `*row`; and who too, in a second. */
void draw_gain(Ui *ui, Rect *row, const Rating *rating);
void draw_rating(Ui *ui, Rect *row, const Rating *rating);

#endif
