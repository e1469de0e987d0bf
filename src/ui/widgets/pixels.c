#include "ui/widgets/pixels.h"

#include "base/text.h"

#include <string.h>

enum { CLEAR = 0, MOST_SIDE = 24, DARK_GREY = 238, LIGHT_GREY = 242 };

static const unsigned char COLOURS[128] = {
    ['k'] = 16,  ['K'] = 239, ['g'] = 244, ['G'] = 250, ['w'] = 231, ['n'] = 94,  ['N'] = 130,
    ['t'] = 137, ['T'] = 180, ['s'] = 223, ['m'] = 88,  ['r'] = 160, ['R'] = 203, ['O'] = 166,
    ['o'] = 208, ['Z'] = 136, ['z'] = 178, ['y'] = 220, ['Y'] = 228, ['d'] = 22,  ['e'] = 71,
    ['E'] = 77,  ['b'] = 25,  ['B'] = 75,  ['c'] = 123, ['C'] = 152, ['L'] = 60,  ['l'] = 103,
    ['v'] = 54,  ['p'] = 97,  ['P'] = 141, ['I'] = 175, ['i'] = 218,
};

Sprite pixels_find(const char *name, int frame, bool large) {
    Sprite sprite = large ? sprite_find(text_printf("large_%s", name).text, frame) : (Sprite){0};
    if (sprite.width > 0) {
        return sprite;
    }
    sprite = sprite_find(name, frame);
    sprite.doubled = large;
    return sprite;
}

typedef struct {
    unsigned char at[MOST_SIDE][MOST_SIDE];
    int width, height;
} Bitmap;

static Bitmap unpack(Sprite sprite, Pose pose) {
    Bitmap bitmap = {.width = int_min(sprite.width, MOST_SIDE), .height = int_min(sprite.height, MOST_SIDE)};
    const char *row = sprite.rows + 1;
    for (int y = 0; y < bitmap.height; y++) {
        const int length = (int)strcspn(row, "\n");
        for (int x = 0; x < int_min(length, bitmap.width); x++) {
            const int colour = row[x] == '*' ? pose.own_colour : COLOURS[row[x] & 0x7F];
            const int grey = row[x] == 'k' ? colour : row[x] < 'a' ? DARK_GREY : LIGHT_GREY;
            bitmap.at[y][pose.mirrored ? bitmap.width - 1 - x : x] =
                (unsigned char)(pose.greyed && colour != CLEAR ? grey : colour);
        }
        row += y + 1 < bitmap.height ? length + 2 : 0;
    }
    return bitmap;
}

static int pixel_at(const Bitmap *bitmap, int x, int y, bool doubled) {
    return y >= 0 && y < bitmap->height << doubled ? bitmap->at[y >> doubled][x >> doubled] : CLEAR;
}

void draw_pixels(Canvas *canvas, Rect clip, Rect place, Sprite sprite, Pose pose) {
    const Bitmap bitmap = unpack(sprite, pose);
    const int width = bitmap.width << sprite.doubled;
    const int left = place.x + (place.width - width + 1) / 2;
    const int top = 2 * (place.y + place.height) - (bitmap.height << sprite.doubled) - pose.lift;
    const Rect shown = rect_overlap(clip, (Rect){left, top / 2, width, place.y + place.height - top / 2});
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            const int upper = pixel_at(&bitmap, x - left, 2 * y - top, sprite.doubled);
            const int lower = pixel_at(&bitmap, x - left, 2 * y + 1 - top, sprite.doubled);
            if (upper != CLEAR && lower != CLEAR) {
                canvas_put(canvas, x, y, U'▀', style_color(upper) | style_paper(lower) | STYLE_FILLED);
            } else if (upper != CLEAR || lower != CLEAR) {
                draw_over(canvas, shown, x, y, upper != CLEAR ? U'▀' : U'▄', style_color(upper | lower));
            }
        }
    }
}
