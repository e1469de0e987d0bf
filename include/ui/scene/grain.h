/* A cell of rock, and the noise that shades it. */
#ifndef PAYDIRT_UI_SCENE_GRAIN_H
#define PAYDIRT_UI_SCENE_GRAIN_H

#include <stdint.h>

typedef enum {
    TONE_ROCK,
    TONE_ACCENT,
    TONE_GLOW,  /* the accent, on its own dark */
    TONE_GLEAM, /* white, on the same */
    TONE_OWN
} Tone;

typedef struct {
    uint32_t mark;
    Tone tone;
    int colour; /* of 256, for TONE_OWN */
} Grain;

/* Well mixed bits, the same for the same arguments. */
uint32_t rock_hash(int x, int y, int salt);
/* From 0 to 255, smooth over patches of about `width` by `height`. */
int grain_noise(int x, int y, int width, int height);
/* Plain rock, the more solid the higher the level of noise. */
Grain grain_shaded(int level);

#endif
