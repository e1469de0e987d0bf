/* The top of a world: its sky, its ground and what stands on it. */
#ifndef PAYDIRT_UI_SCENE_SURFACE_H
#define PAYDIRT_UI_SCENE_SURFACE_H

#include "game/model/content.h"
#include "ui/widgets/sprite.h"

/* A world's picture of this kind, such as "cabin". */
Sprite scenery_sprite(const WorldInfo *world, const char *kind, int frame);

/* The town gains a building for each hundredfold of money earned in the world. */
int town_size(double earned);
/* What must be earned for the building, counted from 0. */
double town_price(int building);
/* "a saloon", or NULL past the last. */
const char *town_building(int building);

typedef struct {
    const WorldInfo *world;
    int shaft_x; /* where the shaft goes down */
    bool titled; /* the game's name stands in the sky */
    int town_size;
} Landscape;

/* The ground is the last row of `rect`. */
void surface_draw(Canvas *canvas, Rect rect, Landscape landscape, int beat);

#endif
