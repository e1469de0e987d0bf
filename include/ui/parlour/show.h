/* The show of a move in the back room: reels that spin, a win that is counted up, and its spectacle.
 * The outcome is decided and saved already. */
#ifndef PAYDIRT_UI_PARLOUR_SHOW_H
#define PAYDIRT_UI_PARLOUR_SHOW_H

#include "night/play.h"
#include "ui/ui.h"
#include "ui/widgets/reels.h"

typedef enum { SHOW_OVER, SHOW_SPINNING, SHOW_COUNTING, SHOW_CELEBRATING } ShowStage;

/* Starts zeroed. */
typedef struct {
    ShowStage stage;
    bool lingers; /* a round has ended, and stays on the screen until the player goes on */
    Night before; /* with the reels as they came to rest */
    int places_before[REEL_COUNT];
    NightReport report;
    double money; /* that the move paid */
    double money_before;
    double began_at, ended_at;
    double stops_at[REEL_COUNT], counts_at, celebrates_at, ends_at; /* in seconds from then */
} NightShow;

/* Makes a move that spins, nudges or scores, and starts its show. */
void show_play(Ui *ui, NightShow *show, NightMove move, int argument);
/* Ends the show at once. */
void show_skip(const Ui *ui, NightShow *show);
/* Whether it ended so lately that a key may still have been meant to skip it. */
bool show_just_ended(const Ui *ui, const NightShow *show);
Pace show_update(Ui *ui, NightShow *show);

/* The night as the player has seen it so far. */
const Night *show_night(const Ui *ui, const NightShow *show);
/* Whether that is still the night from before the move. */
bool show_is_behind(const NightShow *show);
ReelView show_reels(const Ui *ui, const NightShow *show);
/* How many steps of the score have been counted. */
int show_steps(const Ui *ui, const NightShow *show);
/* Seconds into the spectacle. */
double show_celebrated(const Ui *ui, const NightShow *show);

#endif
