/* Where the berths stand in a picture of a board.
 *
 *     ║   ║   ▄▀▀▄    ▄██▄     o╮▒▒   the rows of air, where the pieces stand
 *     ║ 6 ◂══×1.5══4◂══+2═════◂2 ▒▒   the track
 *     ║   ║▒▒▒mule▒▒▒▒▒hand▒▒▒▒▒▒▒▒   the rock between two galleries, with the names
 *     shaft  column 0  column 1  face
 *
 * A berth's first column is left free, for track that changes gallery. */
#ifndef PAYDIRT_UI_BOARD_PLAN_H
#define PAYDIRT_UI_BOARD_PLAN_H

#include "galleries/piece.h"
#include "ui/term/rect.h"

enum { MOST_BERTH_WIDTH = 20, MOST_GALLERY_ROWS = 9 };

typedef struct {
    int air_rows;  /* 0 where a name stands in the track, and 1 where it stands in place of a picture */
    int rock_rows; /* 0 or 1 */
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
BoardPlan board_plan(const BoardStage *stage, Rect rect);

bool plan_has_pictures(const BoardPlan *plan);
bool plan_is_large(const BoardPlan *plan);
/* Whether there is room for more than the pieces and their figures. */
bool plan_is_airy(const BoardPlan *plan);
/* Each of these takes in the air and the track, which is its last row. */
Rect plan_gallery(const BoardPlan *plan, int gallery);
Rect plan_berth(const BoardPlan *plan, int berth);
Rect plan_face(const BoardPlan *plan, int gallery);
int plan_track_y(const BoardPlan *plan, int gallery);
int plan_middle_x(const BoardPlan *plan, int column);

#endif
