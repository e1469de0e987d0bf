/* The marks tell a player that a better board exists, without showing it. Gold is the best that a search
 * finds with the kit, bronze is about what the foreman makes of it, and silver lies between. */
#ifndef PAYDIRT_GALLERIES_MARKS_H
#define PAYDIRT_GALLERIES_MARKS_H

#include "galleries/search.h"

typedef enum { HAUL_MARK_BRONZE, HAUL_MARK_SILVER, HAUL_MARK_GOLD, HAUL_MARK_COUNT } HaulMark;

/* Start it zeroed. */
typedef struct {
    bool known;
    double hauls[HAUL_MARK_COUNT]; /* each can be reached */

    Kit kit;
    BoardLayout foremans;
    bool foreman_is_done;
    int round;
    BoardLayout best;
    LayoutSearch search;
} HaulMarks;

/* Works toward the kit's marks for about a millisecond, starting again where the kit has changed. Returns
 * whether they are known. They never depend on the layout that the player has made. */
bool marks_advance(HaulMarks *marks, const Kit *kit);

#endif
