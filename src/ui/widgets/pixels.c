#include "ui/widgets/pixels.h"

#include <string.h>

enum { CLEAR = 0, MOST_SIDE = 24, DARK_GREY = 238, LIGHT_GREY = 242 };

static const unsigned char COLOURS[128] = {
    ['k'] = 16,  ['K'] = 239, ['g'] = 244, ['G'] = 250, ['w'] = 231, ['n'] = 94,  ['N'] = 130,
    ['t'] = 137, ['T'] = 180, ['s'] = 223, ['m'] = 88,  ['r'] = 160, ['R'] = 203, ['O'] = 166,
    ['o'] = 208, ['Z'] = 136, ['z'] = 178, ['y'] = 220, ['Y'] = 228, ['d'] = 22,  ['e'] = 71,
    ['E'] = 77,  ['b'] = 25,  ['B'] = 75,  ['c'] = 123, ['C'] = 152, ['L'] = 60,  ['l'] = 103,
    ['v'] = 54,  ['p'] = 97,  ['P'] = 141, ['I'] = 175, ['i'] = 218,
};

/* It has a clear border, so that every pixel has four neighbours. */
typedef struct {
    unsigned char at[MOST_SIDE + 2][MOST_SIDE + 2];
    int width, height;
} Bitmap;

static Bitmap unpack(Sprite sprite, Pose pose) {
    Bitmap bitmap = {.width = int_min(sprite.width, MOST_SIDE), .height = int_min(sprite.height, MOST_SIDE)};
    const char *row = sprite.rows;
    for (int y = 1; y <= bitmap.height; y++) {
        const int length = (int)strcspn(row, "\n");
        for (int x = 1; x < length && x <= bitmap.width; x++) {
            const int colour = row[x] == '*' ? pose.own_colour : COLOURS[row[x] & 0x7F];
            const int grey = row[x] == 'k' ? colour : row[x] < 'a' ? DARK_GREY : LIGHT_GREY;
            bitmap.at[y][pose.mirrored ? bitmap.width + 1 - x : x] =
                (unsigned char)(pose.greyed && colour != CLEAR ? grey : colour);
        }
        row += length + 1;
    }
    return bitmap;
}

/* Doubling fills the steps of a slope, as the Scale2x algorithm does, but never cuts a corner off. */
static int pixel_at(const Bitmap *bitmap, int x, int y, bool doubled) {
    if (y < 0 || y >= bitmap->height << doubled) {
        return CLEAR;
    }
    const int column = (x >> doubled) + 1;
    const int row = (y >> doubled) + 1;
    const int across = x % 2 * 2 - 1;
    const int down = y % 2 * 2 - 1;
    const int near = bitmap->at[row][column + across];
    const bool slopes = doubled && near != CLEAR && bitmap->at[row][column] == CLEAR &&
                        near == bitmap->at[row + down][column] && near != bitmap->at[row][column - across] &&
                        near != bitmap->at[row - down][column];
    return slopes ? near : bitmap->at[row][column];
}

void draw_pixels(Canvas *canvas, Rect clip, Rect place, Sprite sprite, Pose pose) {
    const Bitmap bitmap = unpack(sprite, pose);
    const int width = bitmap.width << pose.doubled;
    const int left = place.x + (place.width - width + 1) / 2;
    const int top = 2 * (place.y + place.height) - (bitmap.height << pose.doubled) - pose.lift;
    const Rect shown = rect_overlap(clip, (Rect){left, top / 2, width, place.y + place.height - top / 2});
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            const int upper = pixel_at(&bitmap, x - left, 2 * y - top, pose.doubled);
            const int lower = pixel_at(&bitmap, x - left, 2 * y + 1 - top, pose.doubled);
            if (upper != CLEAR && lower != CLEAR) {
                canvas_put(canvas, x, y, upper == lower ? U'█' : U'▀',
                           style_color(upper) | style_paper(lower));
            } else if (upper != CLEAR || lower != CLEAR) {
                draw_over(canvas, shown, x, y, upper != CLEAR ? U'▀' : U'▄', style_color(upper | lower));
            }
        }
    }
}
