#include "ui/scene/grain.h"

#include "base/common.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { NOISE_TOP = 255 };

uint32_t rock_hash(int x, int y, int salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ (uint32_t)salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

static bool one_in(int chances, int x, int y) {
    return rock_hash(x, y, chances) % (uint32_t)chances == 0;
}

int grain_noise(int x, int y, int width, int height) {
    const int column = x / width;
    const int row = y / height;
    const int across = x % width;
    const int down = y % height;
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner & 1;
        const int below = corner >> 1;
        sum += (int)(rock_hash(column + right, row + below, width) & NOISE_TOP) *
               (right ? across : width - across) * (below ? down : height - down);
    }
    return sum / (width * height);
}

static Grain plain(uint32_t shade) {
    return (Grain){.mark = shade, .tone = TONE_ROCK};
}

Grain grain_shaded(int level) {
    return plain(level < 105 ? U'░' : level < 175 ? U'▒' : U'▓');
}

static Grain marked(uint32_t mark) {
    return (Grain){.mark = mark, .tone = TONE_ACCENT};
}

static Grain glowing(uint32_t mark) {
    return (Grain){.mark = mark, .tone = TONE_GLOW};
}

static Grain soil(int x, int y, int beat) {
    (void)beat;
    return one_in(41, x, y)   ? marked(U'∙')
           : one_in(97, x, y) ? marked(U'~')
                              : grain_shaded(grain_noise(x, y, 5, 2));
}

static Grain slate(int x, int y, int beat) {
    (void)beat;
    const int bed = y + (x + 40 - grain_noise(x, 0, 17, 1) / 16) / 19;
    return bed % 3 == 0 && grain_noise(x, bed, 7, 1) > 110 ? marked(U'─')
                                                           : grain_shaded(grain_noise(x, bed, 23, 1));
}

static Grain water(int x, int y, int beat) {
    const int level = grain_noise(x, y, 11, 2);
    return level < 85 ? glowing((x + y * 2 + beat / 2) % 5 == 0 ? U'~' : U'≈') : grain_shaded(level - 30);
}

static Grain coal(int x, int y, int beat) {
    (void)beat;
    const bool seam = (y + grain_noise(x, 0, 13, 1) / 70) % 4 == 0;
    return one_in(83, x, y) ? marked(U'∙') : seam ? plain(U'▓') : grain_shaded(grain_noise(x, y, 4, 2) - 70);
}

static Grain crystal(int x, int y, int beat) {
    if (grain_noise(x, y, 7, 2) > 185) {
        return glowing((x + y) % 2 == 0 ? U'╱' : U'╲');
    }
    if (one_in(37, x, y)) {
        return marked((rock_hash(x, y, 0) + (uint32_t)beat / 4) % 4 == 0 ? U'✧' : U'◇');
    }
    return grain_shaded(grain_noise(x, y, 3, 2) - 30);
}

static Grain ruins(int x, int y, int beat) {
    (void)beat;
    if (grain_noise(x, y, 14, 3) < 130) {
        return grain_shaded(grain_noise(x, y, 4, 2));
    }
    return marked(one_in(29, x, y) ? U'Ω' : (x + 2 * y) % 4 == 0 ? U'┬' : (x + 2 * y) % 4 == 2 ? U'┴' : U'─');
}

static Grain lava(int x, int y, int beat) {
    if (abs(grain_noise(x, y, 12, 3) - 128) < 14) {
        return glowing((x + y + beat / 2) % 4 == 0 ? U'▓' : U'▒');
    }
    return grain_shaded(grain_noise(x, y, 4, 2) - 40);
}

/* Filings, lined up in rings around poles. */
static Grain lodestone(int x, int y, int beat) {
    (void)beat;
    const int across = x % 26 - 13;
    const int down = ((y + x / 26 * 3) % 8 - 4) * 3;
    const int ring = (across * across + down * down) / 34;
    if (across == 0 && down == 0) {
        return glowing(x / 26 % 2 == 0 ? U'N' : U'S');
    }
    if (ring != 1 && ring != 3) {
        return grain_shaded(grain_noise(x, y, 5, 2) - 40);
    }
    return marked(abs(across) > 2 * abs(down)   ? U'│'
                  : abs(down) > 2 * abs(across) ? U'─'
                  : across * down > 0           ? U'╱'
                                                : U'╲');
}

static Grain mantle(int x, int y, int beat) {
    const int wave = (y * 3 + abs(x % 24 - 12) / 2) % 12;
    return wave < 2 ? glowing((x + beat / 2) % 6 == 0 ? U'»' : U'~')
                    : plain(wave < 6   ? U'▓'
                            : wave < 9 ? U'▒'
                                       : U'░');
}

static Grain core(int x, int y, int beat) {
    const int level = grain_noise(x, y, 8, 3);
    if (one_in(53, x, y)) {
        return glowing((rock_hash(x, y, 0) + (uint32_t)beat / 3) % 3 == 0 ? U'✶' : U'∙');
    }
    return level > 165 ? glowing(level > 200 ? U'▓' : U'▒') : grain_shaded(level + 60);
}

GrainFunction *grain_function(const char *texture) {
    static const struct {
        const char *name;
        GrainFunction *function;
    } COMPUTED[] = {{"soil", soil},       {"slate", slate}, {"water", water}, {"coal", coal},
                    {"crystal", crystal}, {"ruins", ruins}, {"lava", lava},   {"lodestone", lodestone},
                    {"mantle", mantle},   {"core", core}};
    for (int i = 0; i < COUNT_OF(COMPUTED); i++) {
        if (strcmp(COMPUTED[i].name, texture) == 0) {
            return COMPUTED[i].function;
        }
    }
    return NULL;
}
