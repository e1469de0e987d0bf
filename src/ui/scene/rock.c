#include "ui/scene/rock.h"

#include "ui/scene/texture.h"
#include "ui/term/cube.h"

enum { WHITE = 231, ROCK_PAPER = 234, MARK_PAPER = 236 };

/* The same hue at the cube's lowest level. */
static int darkened(int color) {
    if (!cube_has(color)) {
        return GREY_START + 3;
    }
    const Shade shade = cube_shade(color);
    const int high = int_max(1, int_max(shade.red, int_max(shade.green, shade.blue)));
    return cube_color((Shade){shade.red == high, shade.green == high, shade.blue == high});
}

void rock_draw(Canvas *canvas, Rect rect, Rect origin, const Content *content, Place place, int beat) {
    const StratumInfo *stratum = place_stratum(content, place);
    const Texture *texture = texture_find(stratum->texture);
    const Style dark = style_paper(darkened(stratum->accent_colour));
    const Style styles[] = {
        [TONE_ROCK] = style_color(stratum->rock_colour) | style_paper(ROCK_PAPER),
        [TONE_ACCENT] = style_color(stratum->accent_colour) | style_paper(MARK_PAPER),
        [TONE_GLOW] = style_color(stratum->accent_colour) | dark,
        [TONE_GLEAM] = style_color(WHITE) | dark,
        [TONE_OWN] = style_paper(MARK_PAPER),
    };
    rect = rect_overlap(rect_overlap(rect, origin), canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        TextureRow row;
        texture_unpack_row(&row, texture, y - origin.y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const Grain grain = texture_grain(&row, x - origin.x + place.depth * 31, beat);
            const Style own = grain.tone == TONE_OWN ? style_color(grain.colour) : 0;
            *canvas_cell(canvas, x, y) = (Cell){grain.mark, styles[grain.tone] | own};
        }
    }
}

Dressing rock_dressing(const Content *content, Place place) {
    const StratumInfo *stratum = place_stratum(content, place);
    const Texture *texture = texture_find(stratum->texture);
    return (Dressing){texture->hanging, texture->lying, texture->mote, texture->mote_direction,
                      style_color(stratum->accent_colour)};
}
