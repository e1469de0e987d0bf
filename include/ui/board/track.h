/* The track as it really runs, and the carts on it. Both come from the report of a run. */
#ifndef PAYDIRT_UI_BOARD_TRACK_H
#define PAYDIRT_UI_BOARD_TRACK_H

#include "galleries/run.h"
#include "ui/board/plan.h"
#include "ui/term/canvas.h"

enum { TRACK_END = -1, MAX_LEGS = MAX_GALLERIES + MAX_BERTHS * ROUTE_COUNT };

/* A cart's way from one berth's middle to the next: level to `turn_x`, up or down there, and level again. */
typedef struct {
    int from, to; /* berths, or TRACK_END for a face and for the shaft */
    int from_x, from_y, turn_x, to_x, to_y;
    double load;
    bool is_copy;
    double leaves, arrives; /* in seconds since the carts left the faces */
} Leg;

typedef struct {
    Leg legs[MAX_LEGS];
    int leg_count;
    double reached[MAX_BERTHS]; /* when the carts meet in each berth that they pass */
    double seconds;             /* until they reach the shaft */
} Track;

void track_survey(Track *track, const BoardPlan *plan, const BoardStage *stage, const CartRun *run);
void track_draw(Canvas *canvas, const BoardPlan *plan, const Track *track);
/* The arrows where it changes gallery, which lie over the pieces. */
void track_draw_arrows(Canvas *canvas, const BoardPlan *plan, const Track *track);

/* Whether a cart stands in the berth at this time, while its piece acts on the load. */
bool track_is_acting(const Track *track, const CartRun *run, int berth, double seconds);

typedef struct {
    int x, y;
    double load;
    Arithmetic swelling; /* what a piece is doing to it just now */
} RollingCart;

/* Lists the carts that are on the track at this time, and returns how many. `carts` has room for MAX_LEGS. */
int track_find_carts(const Track *track, const CartRun *run, double seconds, RollingCart *carts);

#endif
