/* The town that grows on the surface, by a building for each hundredfold of money earned in the world. */
#ifndef PAYDIRT_UI_SCENE_TOWN_H
#define PAYDIRT_UI_SCENE_TOWN_H

#include "ui/term/canvas.h"

int town_size(double earned);
/* What must be earned for the building, counted from 0. */
double town_price(int building);
/* "a saloon", or NULL past the last. */
const char *town_building(int building);

/* Builds from the left of `site`, on its bottom. Where it is narrow the oldest buildings go up on a hill, or
 * are left out. Returns the ground that it has taken. */
Rect town_draw(Canvas *canvas, Rect site, int size);

#endif
