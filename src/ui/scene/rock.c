#include "ui/scene/rock.h"

#include <stdlib.h>
#include <string.h>

enum { NOISE_TOP = 255, CUBE_START = 16, GREY_START = 232 };

/* A cell of rock: how solid it looks, from 0 to 2, or a mark in the stratum's accent. */
typedef struct {
    int shade;
    uint32_t mark;
    bool glows; /* the mark lies on the accent's own dark */
} Grain;

typedef struct {
    const char *name;
    Grain (*grain)(int x, int y, int beat);
    uint32_t hanging, lying, mote;
    int mote_direction;
    uint32_t speck;
} Texture;

uint32_t rock_hash(int x, int y, int salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ (uint32_t)salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

static bool one_in(int chances, int x, int y) {
    return rock_hash(x, y, chances) % (uint32_t)chances == 0;
}

/* From 0 to NOISE_TOP, smooth over patches of about `width` by `height`. */
static int noise(int x, int y, int width, int height) {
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

static Grain shaded(int level) {
    return (Grain){.shade = level < 105 ? 0 : level < 175 ? 1 : 2};
}

static Grain marked(uint32_t mark) {
    return (Grain){.mark = mark};
}

static Grain glowing(uint32_t mark) {
    return (Grain){.mark = mark, .glows = true};
}

static Grain soil(int x, int y, int beat) {
    (void)beat;
    return one_in(41, x, y) ? marked(U'∙') : one_in(97, x, y) ? marked(U'~') : shaded(noise(x, y, 5, 2));
}

static Grain slate(int x, int y, int beat) {
    (void)beat;
    const int bed = y + (x + 40 - noise(x, 0, 17, 1) / 16) / 19;
    return bed % 3 == 0 && noise(x, bed, 7, 1) > 110 ? marked(U'─') : shaded(noise(x, bed, 23, 1));
}

static Grain water(int x, int y, int beat) {
    const int level = noise(x, y, 11, 2);
    return level < 85 ? glowing((x + y * 2 + beat / 2) % 5 == 0 ? U'~' : U'≈') : shaded(level - 30);
}

static Grain coal(int x, int y, int beat) {
    (void)beat;
    const bool seam = (y + noise(x, 0, 13, 1) / 70) % 4 == 0;
    return one_in(83, x, y) ? marked(U'∙') : seam ? (Grain){.shade = 2} : shaded(noise(x, y, 4, 2) - 70);
}

static Grain crystal(int x, int y, int beat) {
    if (noise(x, y, 7, 2) > 185) {
        return glowing((x + y) % 2 == 0 ? U'╱' : U'╲');
    }
    if (one_in(37, x, y)) {
        return marked((rock_hash(x, y, 0) + (uint32_t)beat / 4) % 4 == 0 ? U'✧' : U'◇');
    }
    return shaded(noise(x, y, 3, 2) - 30);
}

static Grain ruins(int x, int y, int beat) {
    (void)beat;
    if (noise(x, y, 14, 3) < 130) {
        return shaded(noise(x, y, 4, 2));
    }
    return marked(one_in(29, x, y) ? U'Ω' : (x + 2 * y) % 4 == 0 ? U'┬' : (x + 2 * y) % 4 == 2 ? U'┴' : U'─');
}

static Grain lava(int x, int y, int beat) {
    if (abs(noise(x, y, 12, 3) - 128) < 14) {
        return glowing((x + y + beat / 2) % 4 == 0 ? U'▓' : U'▒');
    }
    return shaded(noise(x, y, 4, 2) - 40);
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
        return shaded(noise(x, y, 5, 2) - 40);
    }
    return marked(abs(across) > 2 * abs(down)   ? U'│'
                  : abs(down) > 2 * abs(across) ? U'─'
                  : across * down > 0           ? U'╱'
                                                : U'╲');
}

static Grain mantle(int x, int y, int beat) {
    const int wave = (y * 3 + abs(x % 24 - 12) / 2) % 12;
    return wave < 2 ? glowing((x + beat / 2) % 6 == 0 ? U'»' : U'~')
                    : (Grain){.shade = wave < 6 ? 2 : wave < 9};
}

static Grain core(int x, int y, int beat) {
    const int level = noise(x, y, 8, 3);
    if (one_in(53, x, y)) {
        return glowing((rock_hash(x, y, 0) + (uint32_t)beat / 3) % 3 == 0 ? U'✶' : U'∙');
    }
    return level > 165 ? glowing(level > 200 ? U'▓' : U'▒') : shaded(level + 60);
}

static const Texture TEXTURES[] = {
    {"soil", soil, U'╿', U'▖', U'˙', 1, U'∙'},        {"slate", slate, U'▔', U'▂', U'˙', 1, U'─'},
    {"water", water, U'▾', U'≈', U'╎', 1, U'╎'},      {"coal", coal, U'▝', U'▄', U'∙', -1, U'∙'},
    {"crystal", crystal, U'▼', U'▲', U'✧', -1, U'˙'}, {"ruins", ruins, U'╥', U'╨', U'˙', 1, U'┴'},
    {"lava", lava, U'▾', U'▁', U'˙', -1, U'∙'},       {"lodestone", lodestone, U'▪', U'▴', U'▪', -1, U'˙'},
    {"mantle", mantle, U'▿', U'~', U'°', -1, U'°'},   {"core", core, U'✶', U'▴', U'✶', -1, U'∙'},
};

static const Texture *texture_of(const StratumInfo *stratum) {
    for (int i = 0; i < COUNT_OF(TEXTURES); i++) {
        if (strcmp(TEXTURES[i].name, stratum->texture) == 0) {
            return &TEXTURES[i];
        }
    }
    return TEXTURES;
}

/* The same hue at the cube's lowest level. */
static int darkened(int color) {
    if (color < CUBE_START || color >= GREY_START) {
        return GREY_START + 3;
    }
    const int red = (color - CUBE_START) / 36;
    const int green = (color - CUBE_START) / 6 % 6;
    const int blue = (color - CUBE_START) % 6;
    const int high = int_max(1, int_max(red, int_max(green, blue)));
    return CUBE_START + 36 * (red == high) + 6 * (green == high) + (blue == high);
}

void rock_draw(Canvas *canvas, Rect rect, Rect origin, const Content *content, Place place, int beat) {
    enum { ROCK_PAPER = 234 };
    static const uint32_t SHADES[] = {U'░', U'▒', U'▓'};
    const StratumInfo *stratum = place_stratum(content, place);
    const Texture *texture = texture_of(stratum);
    const Style plain = style_color(stratum->rock_colour) | style_paper(ROCK_PAPER);
    const Style accent = style_color(stratum->accent_colour) | style_paper(ROCK_PAPER + 2);
    const Style glow = style_color(stratum->accent_colour) | style_paper(darkened(stratum->accent_colour));
    rect = rect_overlap(rect_overlap(rect, origin), canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const Grain grain = texture->grain(x - origin.x + place.depth * 31, y - origin.y, beat);
            *canvas_cell(canvas, x, y) = grain.mark == 0 ? (Cell){SHADES[grain.shade], plain}
                                                         : (Cell){grain.mark, grain.glows ? glow : accent};
        }
    }
}

Dressing rock_dressing(const Content *content, Place place) {
    const StratumInfo *stratum = place_stratum(content, place);
    const Texture *texture = texture_of(stratum);
    return (Dressing){texture->hanging,        texture->lying, texture->mote,
                      texture->mote_direction, texture->speck, style_color(stratum->accent_colour)};
}
