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
    bool wins_night;
    Night before; /* with the reels as they came to rest */
    int places_before[REEL_COUNT];
    NightReport report;
    double marks; /* that the pull made by itself */
    double money; /* that the move paid */
    double money_before;
    double began_at, ended_at;
    double since, stops_at[REEL_COUNT], counts_at, celebrates_at, ends_at; /* in seconds from its beginning */
} NightShow;

/* Whether the player still sees the night from before the move. */
static inline bool show_is_behind(const NightShow *show) {
    return show->stage != SHOW_OVER || show->lingers;
}

/* Makes a move that spins, nudges or scores, and starts its show. */
void show_play(Ui *ui, NightShow *show, NightMove move, int argument);
Pace show_update(Ui *ui, NightShow *show);
/* `night` is the one that the player sees. */
ReelView show_reels(const NightShow *show, const Night *night);
/* How many steps of the score have been counted. */
int show_steps(const NightShow *show);
/* Lights chase round `frame`. Over the reels, coins fly and the chips count up in large figures. */
void show_celebrate(Canvas *canvas, const NightShow *show, Rect frame, Rect reels);

#endif
