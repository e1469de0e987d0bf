#include "ui/mine/scene.h"

#include "galleries/sentences.h"
#include "game/model/depth.h"
#include "game/rates/haul.h"
#include "ui/board/arranging.h"
#include "ui/board/art.h"
#include "ui/board/desk.h"
#include "ui/header.h"
#include "ui/scene/ground.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

enum { KEPT_SWINGS = 40, SWINGS_WITH_CHIPS = 8, CHIPS_PER_SWING = 4, GAIN_ROWS = 4 };

static const double CHIP_SECONDS = 0.6;
static const double GAIN_SECONDS = 1.2;
static const double STRIKE_SECONDS = 0.12;
static const double RAISED_SECONDS = 0.6;

typedef struct {
    double at;
    int ore;     /* the rarest that it brought up, or NONE */
    double gain; /* of that ore, as shown */
} Swing;

/* The pick, the chips and the figures all follow from the latest swings, which come first. */
typedef struct {
    Swing swings[KEPT_SWINGS];
    int count; /* ever */
} Scene;

/* Several screens show the one scene, so its state is kept under a view of its own. */
static const View SCENE = {.name = "Scene", .state_size = sizeof(Scene)};

static double age_of(const Ui *ui, const Scene *scene, int swing) {
    return swing < scene->count ? ui->now - scene->swings[swing].at : INFINITY;
}

void scene_swing(Ui *ui) {
    Scene *scene = ui_state(ui, &SCENE);
    if (!ui_do(ui, (Command){.kind = COMMAND_SWING})) {
        return;
    }
    Swing swing = {ui->now, NONE, 0};
    for (int ore = 0; ore < ui->game->content->ore_count; ore++) {
        swing = ui->game->last.swing[ore] > 0 ? (Swing){ui->now, ore, ui->game->last.swing[ore]} : swing;
    }
    /* Quick swings at one ore add up in one figure, so that the figures stay readable. */
    for (int i = 0; i < KEPT_SWINGS && age_of(ui, scene, i) < GAIN_SECONDS / GAIN_ROWS; i++) {
        if (scene->swings[i].ore == swing.ore && scene->swings[i].gain > 0) {
            scene->swings[i].gain += swing.gain;
            swing.gain = 0;
        }
    }
    memmove(scene->swings + 1, scene->swings, sizeof scene->swings - sizeof swing);
    scene->swings[0] = swing;
    scene->count++;
}

/* The one cell that the pick strikes. */
static Rect struck_cell(const BoardPlan *plan) {
    const Rect face = plan_face(plan, 0);
    return (Rect){face.x + face.width - 1, plan_track_y(plan, 0) - (plan->size.air_rows + 1) / 2, 1, 1};
}

/* The player works the first face, and ore lies at the others. */
static void draw_faces(Ui *ui, const Scene *scene, const BoardPlan *plan, int ore_colour, int beat) {
    const double since = age_of(ui, scene, 0);
    const bool by_itself = since >= RAISED_SECONDS && game_rule(ui->game, TARGET_AUTO_SWINGS) > 0;
    const bool striking = by_itself ? beat % 4 == 1 : since < STRIKE_SECONDS;
    const int frame = striking ? 2 : by_itself || since < RAISED_SECONDS;
    for (int gallery = 0; gallery < plan->galleries && plan->has_pictures; gallery++) {
        const Rect face = plan_face(plan, gallery);
        draw_pixels(&ui->canvas, plan->clip, (Rect){face.x, face.y, face.width - 1, face.height - 1},
                    pixels_find(gallery == 0 ? "player" : "heap", frame, plan->is_large),
                    (Pose){.own_colour = ore_colour});
    }
    if (striking && plan->has_pictures) {
        draw_over(&ui->canvas, plan->clip, struck_cell(plan).x, struck_cell(plan).y, U'✶', INK_STRONG);
    }
}

/* Each flies from where the pick struck, at a speed in cells a second that follows from its number. */
static void draw_chips(Ui *ui, const Scene *scene, const BoardPlan *plan) {
    enum { GRAVITY = 18 };
    static const uint_least32_t SHAPES[] = U"▪∙▖*▝";
    const Game *game = ui->game;
    const Rect clip = rect_overlap(plan_gallery(plan, 0), plan->clip);
    const Rect struck = struck_cell(plan);
    for (int i = 0; i < SWINGS_WITH_CHIPS * CHIPS_PER_SWING && ui_animates(ui); i++) {
        const int swing = i / CHIPS_PER_SWING;
        const int ore = i % 2 == 0 ? scene->swings[swing].ore : NONE;
        const double age = age_of(ui, scene, swing);
        if (age >= CHIP_SECONDS) {
            return;
        }
        const uint32_t bits = rock_hash(scene->count - swing, i % CHIPS_PER_SWING, 0);
        const int x = struck.x - (int)lround((6 + bits % 21) * age);
        const int y = struck.y - (int)lround((2 + (bits >> 8) % 10 - GRAVITY * age) * age);
        if (rect_contains(clip, x, y) && canvas_cell(&ui->canvas, x, y)->glyph == ' ') {
            draw_over(&ui->canvas, clip, x, y, SHAPES[(bits >> 16) % (COUNT_OF(SHAPES) - 1)],
                      style_color(ore != NONE ? game->content->ores[ore].colour
                                              : depth_stratum(game, game->state.depth)->rock_colour));
        }
    }
}

/* They rise in the rock ahead of the face, or else behind the player. Of those that are in one row, only the
 * rarest shows. */
static void draw_gains(Ui *ui, const Scene *scene, const BoardPlan *plan, Rect rect) {
    const Rect struck = struck_cell(plan);
    Swing rows[GAIN_ROWS] = {{0}};
    for (int i = KEPT_SWINGS - 1; i >= 0; i--) {
        const double age = age_of(ui, scene, i) / GAIN_SECONDS;
        if (age < 1 && scene->swings[i].gain > 0) {
            Swing *shown = &rows[ui_animates(ui) ? (int)(age * GAIN_ROWS) : 0];
            *shown = scene->swings[i].ore >= shown->ore ? scene->swings[i] : *shown;
        }
    }
    for (int row = 0; row < GAIN_ROWS; row++) {
        const OreInfo *ore = &ui->game->content->ores[rows[row].ore];
        const Text gain = text_printf(" +%s %s ", ui_amount(ui, rows[row].gain).text, ore->entry.name);
        const int width = glyph_text_width(gain.text);
        const bool fits_ahead = struck.x + 1 + width <= rect.x + rect.width;
        const Rect place = {fits_ahead ? struck.x + 1 : plan_face(plan, 0).x - width, struck.y - row, width,
                            1};
        if (rows[row].gain > 0) {
            draw_text(&ui->canvas, rect_overlap(place, rect),
                      style_color(ore->colour) | STYLE_BOLD | style_paper(GALLERY_PAPER), "%s", gain.text);
        }
    }
}

/* They shine at the lowest face, where they hide nothing. */
static void draw_glints(Ui *ui, const BoardPlan *plan, int beat) {
    const Rect face = plan_face(plan, plan->galleries - 1);
    const bool under = plan->galleries == 1;
    for (int i = 0; i < ui->game->state.glints && plan->has_pictures; i++) {
        const Rect place = rect_overlap(
            (Rect){face.x + 1 + (under ? 6 * i : i), face.y + (under ? face.height : i % face.height), 5, 1},
            plan->clip);
        canvas_fill(&ui->canvas, place, ' ', INK_TEXT | style_paper(GALLERY_PAPER));
        draw_sprite(&ui->canvas, place, place.x, place.y, sprite_find("glint", beat / 2 + i), INK_TEXT);
        canvas_on_click(&ui->canvas, rect_overlap(rect_inset(place, -1, -1), plan->clip), 'g');
    }
}

static void draw_first_hint(Canvas *canvas, const BoardPlan *plan) {
    const int left = plan_gallery(plan, 0).x;
    Rect line = rect_overlap((Rect){left, struck_cell(plan).y, plan_face(plan, 0).x - left, 1}, plan->clip);
    const Style paper = style_paper(GALLERY_PAPER);
    const bool roomy = line.width >= 36;
    draw_span_right(canvas, &line, INK_STRONG | paper, roomy ? ", or click the rock ▸ " : " or click ▸ ");
    draw_span_right(canvas, &line, INK_KEY | paper, "Space");
    draw_span_right(canvas, &line, INK_STRONG | paper, roomy ? " Press " : " ");
}

BoardSight scene_sight(const Ui *ui) {
    BoardSight sight = board_sight(&ui->game->rates.kit, &ui->game->state.galleries.layout);
    /* Without colour, pictures that stand close cannot be told apart. */
    const bool plain =
        ui->options.ascii || ui->options.no_color || ui->game->state.settings.theme == THEME_NONE;
    sight.look = plain && sight.kit->stage.galleries > 1 ? LOOK_COMPLETE : LOOK_PICTURES;
    sight.hides_figures = !ui->game->state.features[FEATURE_GALLERIES];
    return sight;
}

BoardPlan scene_draw(Ui *ui, Rect rect, const BoardSight *sight, bool swings) {
    const Game *game = ui->game;
    const Scene *scene = ui_state(ui, &SCENE);
    const int beat = (int)(picture_seconds(ui) * BEATS_PER_SECOND);
    const int ore_colour = game->content->ores[depth_ore_stratum(game, game->state.depth)->newest_ore].colour;
    const BoardPlan plan = ground_draw(&ui->canvas, game, rect, sight->look, beat);
    canvas_on_click(&ui->canvas, swings ? rect : (Rect){0}, ' ');
    board_draw(ui, &plan, sight, place_at(game, game->state.depth), style_color(ore_colour));
    draw_faces(ui, scene, &plan, ore_colour, beat);
    draw_chips(ui, scene, &plan);
    draw_gains(ui, scene, &plan, rect);
    draw_glints(ui, &plan, beat);
    if (game->state.tallies[TALLY_CLICKS] < 1 && swings && !game->state.features[FEATURE_GALLERIES]) {
        draw_first_hint(&ui->canvas, &plan);
    }
    return plan;
}

Rect scene_draw_title(Ui *ui, Rect edge, double haul) {
    enum { WIDE = 64, ROOM_FOR_OUTPUT = 36 };
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const bool has_output = edge.width >= ROOM_FOR_OUTPUT;
    const bool has_haul = game->state.features[FEATURE_GALLERIES];
    if (edge.width >= WIDE || !has_haul) {
        draw_span(canvas, &edge, INK_TITLE, " %s · %s ", depth_name(game, game->state.depth).text,
                  ui_depth(depth_metres(game, game->state.depth)).text);
        rect_cut_left(&edge, 1);
    }
    if (has_haul) {
        draw_span(canvas, &edge, INK_TEXT, " haul ");
        draw_span(canvas, &edge, INK_MONEY | STYLE_BOLD, "%s ", load_label(haul).text);
    }
    if (has_haul && has_output) {
        draw_span(canvas, &edge, INK_TEXT, "→ output ");
        draw_span(canvas, &edge, INK_GOOD | STYLE_BOLD, "×%s ",
                  load_label(haul_factor(game->content, haul)).text);
    }
    return edge;
}

void scene_draw_panel(Ui *ui, Rect rect) {
    const BoardSight sight = scene_sight(ui);
    draw_panel(&ui->canvas, rect, "");
    scene_draw_title(ui, panel_top_edge(rect), sight.run.haul);
    scene_draw(ui, rect_inset(rect, 1, 1), &sight, false);
}

DeskEdges scene_draw_desk(Ui *ui, Rect body, const BoardSight *sight, const char *lesson) {
    if (!ui->compact) {
        draw_header(ui, rect_cut_top(&body, 1));
    }
    desk_draw(ui, &body, sight, lesson);
    Rect top = rect_cut_top(&body, 1);
    const Rect foot = rect_cut_bottom(&body, !ui->compact);
    canvas_fill(&ui->canvas, top, U'─', INK_BORDER);
    canvas_fill(&ui->canvas, foot, U'─', INK_BORDER);
    top = rect_inset(top, !ui->compact, 0);
    draw_button_right(&ui->canvas, &top, K_ESCAPE, arranging_holds(ui) ? "cancel" : "done", false);
    top = scene_draw_title(ui, top, sight->run.haul);
    const BoardPlan plan = scene_draw(ui, body, sight, sight->kit == &ui->game->rates.kit);
    desk_take_clicks(ui, &plan);
    return (DeskEdges){top, ui->compact ? top : rect_inset(foot, 1, 0)};
}

void scene_draw_close_up(Ui *ui, Rect rect, int rig) {
    enum { WIDTH = 2 * PIECE_WIDTH + 4 };
    const Game *game = ui->game;
    if (rect.height < PIECE_ROWS + 3) {
        return;
    }
    const bool large = rect.height >= 2 * PIECE_ROWS + 3;
    const PieceInfo *piece = piece_of_rig(game->rates.kit.catalogue, rig);
    const int frame = (int)(picture_seconds(ui) * 2);
    const Rect picture = rect_centered(rect, rect.width, (PIECE_ROWS << large) + 3);
    const Rect gallery = rect_centered(picture, WIDTH, picture.height - 2);
    rock_draw(&ui->canvas, picture, picture, game->content, place_at(game, game->state.depth), 0);
    canvas_fill(&ui->canvas, gallery, ' ', style_paper(GALLERY_PAPER));
    draw_pixels(&ui->canvas, gallery, gallery,
                piece != NULL ? piece_sprite(piece, frame, large) : pixels_find("player", 0, large),
                (Pose){.own_colour = piece != NULL ? piece->colour : 0});
}
