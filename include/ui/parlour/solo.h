/* Nights that are played on their own, with no mine around them. */
#ifndef PAYDIRT_UI_PARLOUR_SOLO_H
#define PAYDIRT_UI_PARLOUR_SOLO_H

#include "ui/ui.h"

enum { MOST_SOLO_NIGHTS = 20 };

/* The context of BACK_ROOM_PAGE where it is played solo. */
typedef struct {
    uint64_t seed;                       /* of the night in hand */
    const char *date;                    /* where that is the daily one, or NULL */
    char results[MOST_SOLO_NIGHTS][200]; /* of the first nights, in words to paste to a friend */
    int result_count;
} SoloNights;

/* Begins the night of `nights->seed` at this level. A daily one is on the cabinet of its weekday, and any
 * other on its seed's. */
void solo_night_begin(Game *game, const SoloNights *nights, int weekday, int level);
/* Adds the night in hand to the results, if a pull of it has been played. */
void solo_night_note(const Game *game, SoloNights *nights);
/* Notes the last night, and begins one of another seed on the lobby's terms. */
void solo_night_again(Ui *ui);
void draw_solo_header(Ui *ui, Rect row);

#endif
