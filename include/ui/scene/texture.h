/* The textures of assets/art/rock.txt, whose format is described at its top. */
#ifndef PAYDIRT_UI_SCENE_TEXTURE_H
#define PAYDIRT_UI_SCENE_TEXTURE_H

#include "ui/scene/grain.h"

enum { TEXTURE_NAME_SIZE = 24, TILE_MAX_WIDTH = 64, TILE_MAX_ROWS = 12, TILE_MAX_DYES = 8 };

/* Gives some of a tile's characters another colour than the accent. */
typedef struct {
    const char *glyphs; /* in the asset, up to the end of the line */
    Tone tone;
    int colour; /* for TONE_OWN */
} Dye;

typedef struct {
    char name[TEXTURE_NAME_SIZE];
    uint32_t hanging, lying, mote;
    int mote_direction;
    int patch_width, patch_height, solidity;
    int row_count, dye_count;
    const char *rows[TILE_MAX_ROWS]; /* in the asset */
    Dye dyes[TILE_MAX_DYES];
} Texture;

/* One row of a texture, unpacked so that its cells are cheap to ask for. */
typedef struct {
    const Texture *texture;
    int y, width;
    Grain tile[TILE_MAX_WIDTH];
} TextureRow;

/* Reads the number at the start of a line of art, and moves `*line` past it. */
int art_take_number(const char **line);
/* An unknown name gives the first. */
const Texture *texture_find(const char *name);
void texture_unpack_row(TextureRow *row, const Texture *texture, int y);
Grain texture_grain(const TextureRow *row, int x, int beat);

#endif
