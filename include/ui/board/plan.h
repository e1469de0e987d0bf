/* Where the berths stand in a drawing of a board. It shows pictures, or else a chart in words.
 *
 *     ║    ×1.5     +2                  mule    hand      the rows of air: a figure and a picture,
 *     ║    ▄▀▀▄    ▄██▄    o╮▒          beast   worker    or the chart's rows
 *     ║    █▀▀█    █  █    █ ▒          ×1.5    +2
 *     ║ 6 ═══◂6══════◂4════◂2▒      6 ═════◂6══════◂4═ 2  the track, with the loads
 *     ║▒▒▒▒mule▒▒▒▒hand▒▒▒▒▒▒▒                            the rock between two galleries
 *     shaft  column 0  1   face
 *
 * A berth's first column is left free, for track that changes gallery. */
#ifndef PAYDIRT_UI_BOARD_PLAN_H
#define PAYDIRT_UI_BOARD_PLAN_H

#include "galleries/piece.h"
#include "ui/term/rect.h"

enum { MOST_BERTH_WIDTH = 20, MOST_GALLERY_ROWS = 9 };

typedef enum {
    LOOK_PICTURES, /* wherever they fit at all */
    LOOK_COMPLETE, /* pictures where they leave room for every name, figure and load */
    LOOK_CHART
} BoardLook;

typedef struct {
    bool has_pictures;
    int air_rows;
    int rock_rows;               /* 0 or 1 */
    int least_width, most_width; /* of a berth */
    int shaft_width, face_width;
} BoardSize;

typedef struct {
    BoardSize size;
    int galleries, columns;
    int berth_width;
    Rect whole; /* from the shaft to the faces */
    Rect clip;
} BoardPlan;

/* The largest board that fits, in the middle of `rect`. */
BoardPlan board_plan(const BoardStage *stage, Rect rect, BoardLook look);

bool plan_has_pictures(const BoardPlan *plan);
bool plan_is_large(const BoardPlan *plan);
/* Whether there is room for more than the pieces and their figures. */
bool plan_is_airy(const BoardPlan *plan);
/* The rows of air above the pictures: 0 or 1. */
int plan_headroom(const BoardPlan *plan);
/* Each of these takes in the air and the track, which is its last row. */
Rect plan_gallery(const BoardPlan *plan, int gallery);
Rect plan_berth(const BoardPlan *plan, int berth);
Rect plan_face(const BoardPlan *plan, int gallery);
int plan_track_y(const BoardPlan *plan, int gallery);
/* Where a cart stops in a berth, and where track runs straight up or down from it. */
int plan_stop_x(const BoardPlan *plan, int column);

#endif
