#include "ui/scene/surface.h"

#include "base/text.h"
#include "io/assets.h"
#include "ui/scene/rock.h"
#include "ui/widgets/pixels.h"

#include <math.h>
#include <string.h>

enum { CAMP_WIDTH = 17, STREET_ROWS = 4, HILL_PAPER = 235 };

static const char *const BUILDINGS[] = {
    "a tent",    "a shack",        "a store",      "a water tower", "a saloon",
    "a chapel",  "a bank",         "a railway",    "a hotel",       "a clock tower",
    "a smelter", "an opera house", "a fairground", "a palace",      "a statue of you",
};

/* From its line in assets/art/surface.txt. */
typedef struct {
    int subsoil, star_colour;
    int drift; /* columns that the stars pass in four beats */
    int prop_gap;
    uint32_t star, twinkle;
} Scenery;

/* One surface as it is being drawn. */
typedef struct {
    Canvas *canvas;
    const WorldInfo *world;
    Scenery scenery;
    Rect sky;
    Rect taken[5]; /* by the title, three sights and the town, which the props keep clear of */
    int taken_count;
} Surface;

static Scenery scenery_of(const WorldInfo *world) {
    const Text heading = text_printf("\n~ %s ", world->scenery);
    const char *line = strstr(asset_find("art/surface.txt")->text, heading.text) + strlen(heading.text);
    Scenery scenery;
    scenery.subsoil = art_take_number(&line);
    scenery.star_colour = art_take_number(&line);
    scenery.drift = art_take_number(&line);
    scenery.prop_gap = art_take_number(&line);
    line++;
    scenery.star = text_next(&line);
    scenery.twinkle = text_next(&line);
    return scenery;
}

Sprite scenery_sprite(const WorldInfo *world, const char *kind, int frame) {
    return sprite_find(text_printf("%s_%s", world->scenery, kind).text, frame);
}

static Rect standing(const Surface *surface, int x, Sprite sprite) {
    return (Rect){x, surface->sky.y + surface->sky.height - sprite.height, sprite.width, sprite.height};
}

static bool is_free(const Surface *surface, Rect place) {
    for (int i = 0; i < surface->taken_count; i++) {
        const Rect shared = rect_overlap(rect_inset(place, -1, 0), surface->taken[i]);
        if (shared.width > 0 && shared.height > 0) {
            return false;
        }
    }
    return place.x + place.width < surface->sky.x + surface->sky.width;
}

static void draw_at(const Surface *surface, Rect place, Sprite sprite) {
    draw_sprite(surface->canvas, surface->sky, place.x, place.y, sprite, INK_TEXT);
}

/* Clears the stars behind it. One that has no room is left out. */
static void draw_large(Surface *surface, Rect place, Sprite sprite) {
    if (sprite.width > 0 && is_free(surface, place)) {
        canvas_fill(surface->canvas, rect_overlap(place, surface->sky), ' ',
                    style_paper(surface->world->sky_colour));
        draw_at(surface, place, sprite);
        surface->taken[surface->taken_count++] = place;
    }
}

static void draw_stars(const Surface *surface, int beat) {
    const Rect sky = surface->sky;
    const Scenery *scenery = &surface->scenery;
    const int passed = beat * scenery->drift / 4;
    for (int x = passed - passed % 5; x < passed + sky.width && sky.height > 1; x += 5) {
        const uint32_t bits = rock_hash(x, 0, 1);
        draw_over(surface->canvas, sky, sky.x + x - passed + (int)(bits % 5),
                  sky.y + (int)(bits / 5 % (uint32_t)(sky.height - 1)),
                  (bits / 64 + (uint32_t)beat / 4) % 9 == 0 ? scenery->twinkle : scenery->star,
                  style_color(scenery->star_colour));
    }
}

static void draw_ground(const Surface *surface, Rect ground) {
    const Sprite tile = scenery_sprite(surface->world, "ground", 0);
    const Style style = style_color(surface->world->ground_colour);
    canvas_fill(surface->canvas, ground, ' ', style_paper(surface->scenery.subsoil));
    for (int x = ground.x; x < ground.x + ground.width && tile.width > 0; x += tile.width) {
        draw_sprite(surface->canvas, ground, x, ground.y, tile, style);
    }
}

static void draw_title(Surface *surface, int left) {
    const Sprite logo = sprite_find("logo", 0);
    if (surface->sky.width > logo.width + 36) {
        Rect title = rect_centered(surface->sky, logo.width + 4, logo.height);
        title.x = int_max(title.x, left);
        canvas_fill(surface->canvas, title, ' ', style_paper(surface->world->sky_colour));
        draw_at(surface, rect_inset(title, 2, 0), logo);
        surface->taken[surface->taken_count++] =
            (Rect){title.x, surface->sky.y, title.width, surface->sky.height};
    }
}

/* `left` is where the open country starts. */
static void draw_sights(Surface *surface, int left, int beat) {
    const WorldInfo *world = surface->world;
    const int room = surface->sky.x + surface->sky.width - left;
    const Sprite body = scenery_sprite(world, "sky", beat / 3);
    const int x = left + int_max(0, room - body.width - 1) * 2 / 5;
    draw_large(surface, (Rect){x, surface->sky.y, body.width, body.height}, body);
    const Sprite landmark = scenery_sprite(world, "landmark", beat / 3);
    draw_large(surface, standing(surface, left + room / 6, landmark), landmark);
    const Sprite far = scenery_sprite(world, "far", 0);
    draw_large(surface, standing(surface, left + int_max(0, room - far.width - 2), far), far);
}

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

/* It takes the longest stretch of ground that the world's own sights have left. Where that is narrow the
 * oldest buildings go up on a hill, or are left out. */
static void draw_town(Surface *surface, int left, int size) {
    const Rect sky = surface->sky;
    Rect site = {left, sky.y, 0, sky.height};
    for (int start = left, x = left; x < sky.x + sky.width; x++) {
        if (!is_free(surface, (Rect){x - 1, sky.y + sky.height - 1, 1, 1})) {
            start = x + 1;
        } else if (x + 1 - start > site.width) {
            site = (Rect){start, sky.y, x + 1 - start, sky.height};
        }
    }
    Rect street = site;
    const int first = first_in_street(&street, size);
    if (first > 0 && site.height >= 2 * STREET_ROWS) {
        Rect upper = site;
        const Rect hill = rect_cut_bottom(&upper, STREET_ROWS + (site.height > 2 * STREET_ROWS));
        for (int row = 0; row < hill.height; row++) {
            const int slope = 2 * (hill.height - 1 - row);
            canvas_fill(surface->canvas, (Rect){hill.x + slope, hill.y + row, hill.width - slope, 1}, ' ',
                        style_paper(HILL_PAPER));
        }
        rect_cut_left(&upper, 2 * (hill.height - 1));
        const int oldest = first_in_street(&upper, first);
        canvas_fill(surface->canvas, upper, ' ', style_paper(surface->world->sky_colour));
        draw_street(surface->canvas, upper, oldest, first);
        street.width = site.width;
    }
    draw_street(surface->canvas, street, first, size);
    surface->taken[surface->taken_count++] = street;
}

static void draw_props(const Surface *surface, int left) {
    const int right = surface->sky.x + surface->sky.width;
    for (int x = left, kind = 0; x < right; kind++) {
        const Sprite prop = scenery_sprite(surface->world, "prop", kind);
        const Rect place = standing(surface, x, prop);
        if (is_free(surface, place)) {
            draw_at(surface, place, prop);
        }
        x += prop.width + 1 + (int)(rock_hash(x, 0, 2) % (uint32_t)surface->scenery.prop_gap);
    }
}

void surface_draw(Canvas *canvas, Rect rect, Landscape landscape, int beat) {
    const WorldInfo *world = landscape.world;
    const int left = landscape.shaft_x + CAMP_WIDTH;
    Surface surface = {.canvas = canvas, .world = world, .scenery = scenery_of(world), .sky = rect};
    draw_ground(&surface, rect_cut_bottom(&surface.sky, 1));
    canvas_fill(canvas, surface.sky, ' ', style_paper(world->sky_colour));
    draw_stars(&surface, beat);
    if (landscape.titled) {
        draw_title(&surface, left - 2);
    }
    draw_sights(&surface, left, beat);
    draw_town(&surface, left, landscape.town_size);
    draw_props(&surface, left);
    const Sprite headframe = scenery_sprite(world, "headframe", 0);
    const Sprite cabin = scenery_sprite(world, "cabin", 0);
    draw_at(&surface, standing(&surface, landscape.shaft_x - 2, headframe), headframe);
    draw_at(&surface, standing(&surface, landscape.shaft_x + 8, cabin), cabin);
}
