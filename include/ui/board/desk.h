/* What stands under a board that is being arranged: the tray of spares, and the chosen piece's sentence. */
#ifndef PAYDIRT_UI_BOARD_DESK_H
#define PAYDIRT_UI_BOARD_DESK_H

#include "ui/board/picture.h"

/* The board as it would be with what is in hand put down, and with what that would touch lit. A move that
 * would be refused leaves the haul as it is. */
BoardSight desk_sight(Ui *ui);
/* Takes its rows off the bottom of `*body`. A `lesson` that is not "" takes the place of the notes. */
void desk_draw(Ui *ui, Rect *body, const BoardSight *sight, const char *lesson);
/* Call after drawing the board, so that its berths take clicks. */
void desk_take_clicks(Ui *ui, const BoardPlan *plan);

#endif
