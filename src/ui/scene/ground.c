#include "ui/scene/ground.h"

#include "game/model/depth.h"
#include "ui/scene/surface.h"
#include "ui/widgets/text.h"

enum { SKY_ROWS = 5, TALL_SKY_ROWS = 9 };

static void draw_band(Canvas *canvas, const Game *game, Rect whole, Rect band, int depth) {
    rock_draw(canvas, band, whole, game->content, place_at(game, depth), 0);
    const bool known = depth <= game->state.tallies[TALLY_BEST_DEPTH] || depth < game->state.depth;
    draw_right(canvas, band, INK_DIM | style_paper(GALLERY_PAPER), " %s ",
               known ? depth_name(game, depth).text : "???");
}

/* The strata from `first` up to `end` share the rows. */
static void draw_bands(Canvas *canvas, const Game *game, Rect whole, Rect rows, int first, int end) {
    for (int depth = first; depth < end; depth++) {
        draw_band(canvas, game, whole, rect_cut_top(&rows, rows.height / (end - depth)), depth);
    }
}

static void draw_sky(Canvas *canvas, const Game *game, Rect sky, int shaft_x, int beat) {
    const Landscape landscape = {.world = world_here(game),
                                 .shaft_x = shaft_x,
                                 .titled = !game->state.features[FEATURE_RIGS],
                                 .town_size = town_size(game->state.tallies[TALLY_EARNED])};
    if (sky.height > 0) {
        surface_draw(canvas, sky, landscape, beat);
    }
}

BoardPlan ground_draw(Canvas *canvas, const Game *game, Rect rect, BoardLook look, int beat) {
    const BoardStage *stage = &game->rates.kit.stage;
    const int depth = game->state.depth;
    Rect rock = rect;
    const BoardPlan alone = board_plan(stage, rect, look);
    const BoardPlan under_sky =
        board_plan(stage, (Rect){rect.x, rect.y, rect.width, rect.height - SKY_ROWS}, look);
    const bool has_sky =
        under_sky.size.floor_rows > 0 && (look == LOOK_PICTURES || under_sky.is_large == alone.is_large);
    const int board_rows = (has_sky ? under_sky : alone).whole.height;
    const bool tall = rect.height - board_rows >= TALL_SKY_ROWS + (depth > 1 ? 4 : -1);
    const Rect sky = rect_cut_top(&rock, !has_sky ? 0
                                         : tall   ? int_min(TALL_SKY_ROWS, rect.height - board_rows)
                                                  : SKY_ROWS);
    const Rect above = rect_cut_top(&rock, int_min(2 * (depth - 1), (rock.height - board_rows - 1) * 2 / 3));
    const Rect below = rect_cut_bottom(
        &rock, game->state.features[FEATURE_SHAFT] ? int_min(2, (rock.height - board_rows - 1) / 2) : 0);
    BoardPlan plan = board_plan(stage, rock, look);
    plan.clip = (Rect){rect.x, above.y, rect.width, above.height + rock.height};

    draw_sky(canvas, game, sky, plan.whole.x + 1, beat);
    draw_bands(canvas, game, rect, above, depth - int_min(depth - 1, above.height), depth);
    rock_draw(canvas, rock, rect, game->content, place_at(game, depth), beat);
    draw_band(canvas, game, rect, below, depth + 1);
    return plan;
}

void ground_draw_town(Canvas *canvas, const Game *game, Rect rect, int beat) {
    Rect rock = rect;
    draw_sky(canvas, game, rect_cut_top(&rock, int_max(TALL_SKY_ROWS + 1, rect.height * 2 / 3)), rect.x + 2,
             beat);
    draw_bands(canvas, game, rect, rock, 1, 1 + int_min(game->state.depth, rock.height));
}
