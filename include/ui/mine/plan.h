/* Where everything stands in a picture of the mine of a given size. */
#ifndef PAYDIRT_UI_MINE_PLAN_H
#define PAYDIRT_UI_MINE_PLAN_H

#include "game/model/game.h"
#include "ui/term/rect.h"

enum { GALLERY_ROWS = 4, PLAN_MAX_GALLERIES = 6, PLAN_MAX_STANDS = 128, SHAFT_WIDTH = 4, STAND_WIDTH = 7 };

typedef struct {
    int rig;
    int x, floor; /* its left column, and the row that it stands on */
} Stand;

typedef struct {
    Rect whole;
    Rect sky;   /* may be empty, as may the next two */
    Rect above; /* the strata that the shaft has passed */
    Rect below; /* a glimpse of the next one */
    Rect rock;  /* the one being worked */
    Rect shaft;
    int gallery_count;
    Rect galleries[PLAN_MAX_GALLERIES]; /* the player works in the first */
    int stand_count;
    Stand stands[PLAN_MAX_STANDS];
    int face_x, face_y; /* where the pick strikes */
} Plan;

Plan plan_scene(const Game *game, Rect rect);

#endif
