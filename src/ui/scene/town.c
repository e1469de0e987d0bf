#include "ui/scene/town.h"

#include "ui/widgets/pixels.h"

#include <math.h>
#include <stddef.h>

enum { STREET_ROWS = 4, HILL_PAPER = 235 };

static const char *const BUILDINGS[] = {
    "a tent",    "a shack",        "a store",      "a water tower", "a saloon",
    "a chapel",  "a bank",         "a railway",    "a hotel",       "a clock tower",
    "a smelter", "an opera house", "a fairground", "a palace",      "a statue of you",
};

double town_price(int building) {
    return pow(100, building + 1);
}

int town_size(double earned) {
    int size = 0;
    while (size < COUNT_OF(BUILDINGS) && earned >= town_price(size)) {
        size++;
    }
    return size;
}

const char *town_building(int building) {
    return building < COUNT_OF(BUILDINGS) ? BUILDINGS[building] : NULL;
}

static int frontage(int building) {
    return sprite_find("town", building).width + 1;
}

/* The oldest that fits in a street with all that follow it, up to `end`. Takes the rest off `*street`. */
static int first_in_street(Rect *street, int end) {
    int width = 0;
    while (end > 0 && width + frontage(end - 1) <= street->width) {
        width += frontage(--end);
    }
    street->width = width;
    return end;
}

static void draw_street(Canvas *canvas, Rect street, int first, int end) {
    for (int building = first; building < end; building++) {
        const Rect plot = rect_cut_left(&street, frontage(building));
        draw_pixels(canvas, plot, plot, sprite_find("town", building), (Pose){0});
    }
}

Rect town_draw(Canvas *canvas, Rect site, int size) {
    Rect street = site;
    const int first = first_in_street(&street, size);
    if (first > 0 && site.height >= 2 * STREET_ROWS) {
        Rect upper = site;
        const Rect hill = rect_cut_bottom(&upper, STREET_ROWS + (site.height > 2 * STREET_ROWS));
        for (int row = 0; row < hill.height; row++) {
            const int slope = 2 * (hill.height - 1 - row);
            canvas_fill(canvas, (Rect){hill.x + slope, hill.y + row, hill.width - slope, 1}, ' ',
                        style_paper(HILL_PAPER));
        }
        rect_cut_left(&upper, 2 * (hill.height - 1));
        const int oldest = first_in_street(&upper, first);
        draw_street(canvas, upper, oldest, first);
        street.width = site.width;
    }
    draw_street(canvas, street, first, size);
    return street;
}
