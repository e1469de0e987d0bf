#include "ui/scene/ground.h"

#include "game/model/depth.h"
#include "game/rates/veins.h"
#include "ui/scene/rock.h"
#include "ui/scene/surface.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { TIMBER = 94, IRON = 244 };

static void draw_band(Canvas *canvas, const Game *game, const Plan *plan, Rect band, int depth) {
    rock_draw(canvas, band, plan->whole, game->content, place_at(game, depth), 0);
    const bool known = depth <= game->state.tallies[TALLY_BEST_DEPTH] || depth < game->state.depth;
    draw_right(canvas, band, INK_DIM | style_paper(GALLERY_PAPER), " %s ",
               known ? depth_name(game, depth).text : "???");
}

static void draw_strata(Canvas *canvas, const Game *game, const Plan *plan, int beat) {
    const int depth = game->state.depth;
    Rect above = plan->above;
    for (int left = int_min(depth - 1, above.height); left > 0; left--) {
        draw_band(canvas, game, plan, rect_cut_top(&above, above.height / left), depth - left);
    }
    rock_draw(canvas, plan->rock, plan->whole, game->content, place_at(game, depth), beat);
    draw_band(canvas, game, plan, plan->below, depth + 1);
}

/* The ores of this depth show in the rock as specks. */
static void draw_ores(Canvas *canvas, const Game *game, Rect rock) {
    enum { CELLS_PER_SPECK = 160 };
    const StratumInfo *seam = depth_ore_stratum(game, game->state.depth);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        const int specks = seam->chances[ore] > 0 ? 1 + rock.width * rock.height / CELLS_PER_SPECK / 2 : 0;
        for (int i = 0; i < specks && rock.height > 0; i++) {
            const uint32_t bits = rock_hash(ore, i, game->state.depth);
            draw_over(canvas, rock, rock.x + (int)(bits % (uint32_t)rock.width),
                      rock.y + (int)(bits / 1024 % (uint32_t)rock.height), U'●',
                      style_color(game->content->ores[ore].colour));
        }
    }
}

/* Under the first gallery's floor and in its roof by turns, or in its face where the window has neither. */
static Rect place_vein(const Plan *plan, int vein, int count, int blocks) {
    const Rect gallery = plan->galleries[0];
    const int rows[] = {gallery.y + GALLERY_ROWS + 1, gallery.y - 1};
    const int span = plan->rock.x + plan->rock.width - gallery.x;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const int row = rows[(vein + i) % COUNT_OF(rows)];
        if (rect_contains(plan->rock, gallery.x, row)) {
            return (Rect){gallery.x + (2 * vein + 1) * span / (2 * count) - blocks / 2, row, blocks, 1};
        }
    }
    return (Rect){plan->face_x + 1 + vein % 2, gallery.y + vein, blocks, 1};
}

/* Each vein at work is a run of gems, one for each block. */
static void draw_veins(Canvas *canvas, const Game *game, const Plan *plan, int beat) {
    for (int i = 0, count = veins_at_work(game); i < count; i++) {
        const Vein *vein = &game->state.dig.veins[i];
        const Rect place = rect_overlap(place_vein(plan, i, count, vein->blocks), plan->rock);
        const Style style = style_color(game->content->ores[vein->ore].colour) | style_paper(GALLERY_PAPER);
        canvas_fill(canvas, place, U'◆', style);
        draw_over(canvas, place, place.x + (beat + 5 * i) % 24 - 1, place.y, U'✦', style);
    }
}

static void draw_gallery(Canvas *canvas, const Plan *plan, Rect gallery, Dressing dressing, int beat) {
    enum { LAMP_SPACING = 3 * STAND_WIDTH };
    const Rect clip = rect_overlap(gallery, plan->whole);
    const Rect rails =
        rect_overlap((Rect){gallery.x, gallery.y + GALLERY_ROWS, gallery.width, 1}, plan->whole);
    canvas_fill(canvas, clip, ' ', style_paper(GALLERY_PAPER));
    canvas_fill(canvas, rails, U'═', style_color(IRON) | style_paper(GALLERY_PAPER));
    for (int column = 0; column < gallery.width; column++) {
        const int x = gallery.x + column;
        const uint32_t bits = rock_hash(column, gallery.y, 3);
        if (column % 4 == 1) {
            draw_over(canvas, rails, x, rails.y, U'╤', style_color(IRON));
        }
        if (column % LAMP_SPACING == 3) {
            draw_over(canvas, clip, x, gallery.y, U'☼',
                      style_color((bits + (uint32_t)beat) % 11 == 0 ? 208 : 221));
        } else if (bits % 11 == 0) {
            draw_over(canvas, clip, x, gallery.y, dressing.hanging, dressing.accent);
        } else if (bits % 13 == 1) {
            draw_over(canvas, clip, x, gallery.y + GALLERY_ROWS - 1, dressing.lying, dressing.accent);
        } else if (bits % 13 == 2 && beat > 0) {
            const int step = (int)((bits / 16 + (uint32_t)beat) % (GALLERY_ROWS * 3));
            draw_over(canvas, clip, x, dressing.mote_direction > 0 ? gallery.y + step : rails.y - 1 - step,
                      dressing.mote, dressing.accent);
        }
    }
}

static void draw_shaft(Canvas *canvas, const Plan *plan, int beat) {
    const Rect shaft = rect_overlap(plan->shaft, plan->whole);
    const int travel = int_max(1, shaft.height - 1);
    const int step = beat / 2 % (2 * travel);
    const int cage = shaft.y + travel - (step < travel ? step : 2 * travel - step);
    canvas_fill(canvas, shaft, ' ', style_paper(GALLERY_PAPER));
    for (int y = shaft.y; y < shaft.y + shaft.height; y++) {
        bool open = false;
        for (int i = 0; i < plan->gallery_count; i++) {
            open = open || rect_contains(plan->galleries[i], plan->galleries[i].x, y);
        }
        draw_over(canvas, shaft, shaft.x, y, U'║', style_color(TIMBER));
        draw_over(canvas, shaft, shaft.x + SHAFT_WIDTH - 1, y, open ? ' ' : U'║', style_color(TIMBER));
        draw_over(canvas, shaft, shaft.x + 1, y,
                  y < cage    ? U'▕'
                  : y == cage ? U'▙'
                              : ' ',
                  style_color(y == cage ? 178 : IRON));
        draw_over(canvas, shaft, shaft.x + 2, y, y == cage ? U'▟' : ' ', style_color(178));
    }
}

void ground_draw(Canvas *canvas, const Game *game, const Plan *plan, int beat) {
    if (plan->sky.height > 0) {
        const Landscape landscape = {world_here(game), law_season(game, game->state.travels.world),
                                     plan->shaft.x, !game->state.features[FEATURE_RIGS]};
        surface_draw(canvas, plan->sky, landscape, beat);
    }
    draw_strata(canvas, game, plan, beat);
    draw_ores(canvas, game, plan->rock);
    draw_veins(canvas, game, plan, beat);
    const Dressing dressing = rock_dressing(game->content, place_at(game, game->state.depth));
    for (int i = 0; i < plan->gallery_count; i++) {
        draw_gallery(canvas, plan, plan->galleries[i], dressing, beat);
    }
    draw_shaft(canvas, plan, beat);
}
