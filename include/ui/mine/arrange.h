/* The mine's board, taking the whole window while the player arranges it. */
#ifndef PAYDIRT_UI_MINE_ARRANGE_H
#define PAYDIRT_UI_MINE_ARRANGE_H

#include "ui/claim/laws.h"
#include "ui/mine/parcel.h"

enum { ARRANGE_KEY = 'e' };

/* With the cursor on this berth. For NONE it is where it was, or on a spare that has never been tried. */
void arrange_open(Ui *ui, int berth);
/* With a spare of this piece in hand, or else the cursor on one that stands on the board. */
void arrange_open_on_piece(Ui *ui, int piece);
/* What is taken from it comes into the hand. */
void arrange_open_parcel(Ui *ui);
/* A spare that would raise the haul as the board stands, or NO_PIECE. It is for a nudge, and ranks nothing.
 */
int arrange_useful_spare(const Game *game);

/* Whether a law is in force, or the stratum has a twist. */
bool has_rules(Ui *ui);

/* The Mine page has these two as well. */
#define LAWS_ACTION                                                                                       \
    {                                                                                                     \
        .key = 'i', .help = "Read the laws in force, and the stratum's twist", .run = laws_open_in_force, \
        .applies = has_rules                                                                              \
    }
#define PARCEL_ACTION                                                                                 \
    {                                                                                                 \
        .key = 'p', .hint = "parcel", .help = "Open a parcel from Odile", .run = arrange_open_parcel, \
        .applies = parcel_waits                                                                       \
    }

#endif
