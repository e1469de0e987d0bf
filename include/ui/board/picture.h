/* The picture of a board: its galleries, track, pieces and carts, for any kit and layout. */
#ifndef PAYDIRT_UI_BOARD_PICTURE_H
#define PAYDIRT_UI_BOARD_PICTURE_H

#include "galleries/run.h"
#include "ui/board/plan.h"
#include "ui/scene/rock.h"
#include "ui/ui.h"

/* All that the picture shows. */
typedef struct {
    const Kit *kit;
    BoardLayout layout;
    CartRun run;
    BoardLook look;
    bool hides_figures; /* from a player who has not been told of loads yet */

    bool is_arranged; /* or else the sets below are empty */
    BitSet cursor, held;
    BitSet touched, counted; /* by the chosen piece */
} BoardSight;

/* A board that nobody is arranging. */
BoardSight board_sight(const Kit *kit, const BoardLayout *layout);

/* The seconds for which pictures have moved. They stand still while the game dozes, and under "less motion".
 */
double picture_seconds(Ui *ui);
/* Draws over the rock of `place`, which the caller has drawn. The carts' heaps have the colour `ore`. */
void board_draw(Ui *ui, const BoardPlan *plan, const BoardSight *sight, Place place, Style ore);
/* Makes a click on a berth store its number in `*choice`, and press `key`. */
void board_on_click(Canvas *canvas, const BoardPlan *plan, int *choice, int key);

#endif
