/* Where the berths stand in a drawing of a board. It shows pictures, or else a chart in words.
 *
 *     ║    ×1.5     +2                  mule    hand      the rows of air: a figure and a picture,
 *     ║    ▄▀▀▄    ▄██▄    o╮▒          beast   worker    or the chart's rows
 *     ║    █▀▀█    █  █    █ ▒          ×1.5    +2
 *     ║ 6 ═══◂6══════◂4════◂2▒      6 ═══◂6══════◂4═══ 2  the track, with the loads
 *     ║▒▒▒▒mule▒▒▒▒hand▒▒▒▒▒▒▒                            the floor between two galleries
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

/* Rows are counted from a gallery's top. The track is the row after the air, and the floor follows it. */
typedef struct {
    int air_rows, floor_rows;
    int name_row, figure_row, tag_row;
    int least_width; /* of a berth */
} BoardSize;

typedef struct {
    BoardSize size;
    bool has_pictures;
    bool is_large; /* its pictures are of twice the size */
    bool is_airy;  /* there is room for more than the pieces and their figures */
    int galleries, columns;
    int shaft_width, berth_width, face_width;
    int pitch;  /* the rows from one gallery's top to the next one's */
    Rect whole; /* from the shaft to the faces */
    Rect clip;
} BoardPlan;

/* The largest board that fits, in the middle of `rect`. */
BoardPlan board_plan(const BoardStage *stage, Rect rect, BoardLook look);

/* Each of these takes in the air and the track, which is its last row. */
Rect plan_gallery(const BoardPlan *plan, int gallery);
Rect plan_berth(const BoardPlan *plan, int berth);
Rect plan_face(const BoardPlan *plan, int gallery);
int plan_track_y(const BoardPlan *plan, int gallery);

#endif
