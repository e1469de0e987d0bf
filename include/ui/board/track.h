/* The track as it really runs, and the carts on it. Both come from the report of a run. */
#ifndef PAYDIRT_UI_BOARD_TRACK_H
#define PAYDIRT_UI_BOARD_TRACK_H

#include "galleries/run.h"
#include "ui/board/plan.h"
#include "ui/term/canvas.h"

enum { TRACK_END = MAX_BERTHS, MAX_LEGS = MAX_GALLERIES + MAX_BERTHS * ROUTE_COUNT };

/* A cart's way from one berth's middle to the next: level to `turn_x`, up or down there, and level again. */
typedef struct {
    int from, to; /* berths, or TRACK_END for a face and for the shaft */
    int from_x, from_y, turn_x, to_x, to_y;
    double load;
    bool is_copy;
    Arithmetic step;        /* that the cart waits for before it leaves */
    double leaves, arrives; /* in seconds since the carts left the faces */
} Leg;

typedef struct {
    Leg legs[MAX_LEGS];
    int leg_count;
    double reached[TRACK_END + 1]; /* when the carts meet in each berth that they pass, and at the shaft */
} Track;

void track_survey(Track *track, const BoardPlan *plan, const BoardStage *stage, const CartRun *run);
void track_draw(Canvas *canvas, const BoardPlan *plan, const Track *track);
/* The arrows where it changes gallery, which lie over the pieces. */
void track_draw_arrows(Canvas *canvas, const BoardPlan *plan, const Track *track);

typedef struct {
    int x, y;
    double load;
    Arithmetic swelling; /* what a piece is doing to it just now, */
    int berth;           /* in this berth */
} RollingCart;

/* Lists the carts that are on the track at this time, and returns how many. `carts` has room for MAX_LEGS. */
int track_find_carts(const Track *track, double seconds, RollingCart *carts);

#endif
