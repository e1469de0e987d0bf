/* What lies around the board in a picture of the mine: the sky and the strata. */
#ifndef PAYDIRT_UI_SCENE_GROUND_H
#define PAYDIRT_UI_SCENE_GROUND_H

#include "game/model/game.h"
#include "ui/board/plan.h"
#include "ui/scene/rock.h"

/* Fills `rect`, and returns where the board is to stand in it. The sky may cost the board its size under
 * LOOK_PICTURES, but never its pictures or its names. */
BoardPlan ground_draw(Canvas *canvas, const Game *game, Rect rect, BoardLook look, int beat);
/* The sky and the town, with the strata passed under them. */
void ground_draw_town(Canvas *canvas, const Game *game, Rect rect, int beat);

#endif
