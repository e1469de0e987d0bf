#include "ui/mine/scene.h"

#include "base/text.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "ui/scene/ground.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { MAX_CHIPS = 32, MAX_GAINS = 6, CHIPS_PER_SWING = 4 };

static const double CHIP_SECONDS = 0.6;
static const double GAIN_SECONDS = 1.2;
static const double STRIKE_SECONDS = 0.12;
static const double RAISED_SECONDS = 0.6;

typedef struct {
    double born;
    double speed_x, speed_y; /* in cells a second, from where the pick struck */
    uint32_t glyph;
    int colour;
} Chip;

typedef struct {
    double born;
    int ore;
    double amount;
} Gain;

typedef struct {
    double drawn_at;
    double seconds; /* that it has been awake and moving */
    int naps;       /* frames drawn while dozing */
    double swung_at;
    unsigned chip_count, gain_count; /* ever */
    Chip chips[MAX_CHIPS];
    Gain gains[MAX_GAINS];
} Scene;

/* Several screens show the one scene, so its state is kept under a view of its own. */
static const View SCENE = {.name = "Scene", .state_size = sizeof(Scene)};

/* Quick swings at one ore add up in one figure, so that the figures stay readable. */
static void add_gain(const Ui *ui, Scene *scene, int ore, double amount) {
    for (int i = 0; i < MAX_GAINS; i++) {
        Gain *gain = &scene->gains[i];
        if (gain->amount > 0 && gain->ore == ore && ui->now - gain->born < GAIN_SECONDS / GALLERY_ROWS) {
            gain->amount += amount;
            return;
        }
    }
    scene->gains[scene->gain_count++ % MAX_GAINS] = (Gain){ui->now, ore, amount};
}

void scene_swing(Ui *ui) {
    static const uint32_t SHAPES[] = {U'▪', U'∙', U'▖', U'*', U'▝'};
    const Content *content = ui->game->content;
    Scene *scene = ui_state(ui, &SCENE);
    int best = NONE;
    for (int ore = 0; ore < content->ore_count; ore++) {
        best = ui->game->last.swing[ore] > 0 ? ore : best;
    }
    if (best != NONE) {
        add_gain(ui, scene, best, ui->game->last.swing[best]);
    }
    scene->swung_at = ui->now;
    for (int i = 0; i < CHIPS_PER_SWING && ui_animates(ui); i++) {
        scene->chips[scene->chip_count++ % MAX_CHIPS] =
            (Chip){ui->now, rng_between(&ui->decor, -26, -6), rng_between(&ui->decor, -11, -2),
                   SHAPES[rng_below(&ui->decor, COUNT_OF(SHAPES))],
                   best != NONE && i % 2 == 0 ? content->ores[best].colour
                                              : depth_stratum(ui->game, ui->game->state.depth)->rock_colour};
    }
}

static Sprite rig_sprite(const Content *content, int rig, int frame) {
    const Sprite sprite = sprite_find(content->rigs[rig].entry.id, frame);
    return sprite.width > 0 ? sprite : sprite_find("rig", frame);
}

/* What the age of the claim multiplies a rig's output by, under the laws in force. */
static double rig_condition(const Game *game, int rig) {
    const BitSet laws = laws_in_force(game);
    double factor = 1;
    FOR_EACH_IN_SET (world, laws) {
        const Law *law = &game->content->worlds[world].law;
        const int season = law->by_claim ? law_season(game, world).season : NONE;
        for (int i = 0; season != NONE && i < law->seasons[season].effects.count; i++) {
            const Effect *effect = &law->seasons[season].effects.rows[i];
            if (effect->target == TARGET_RIG_OUTPUT && effect->operation == OPERATION_MULTIPLY &&
                effect->scale.kind == METRIC_NONE && (effect->subjects & set_of(rig)) != 0) {
                factor *= effect->value;
            }
        }
    }
    return factor;
}

/* An idle rig is faint, and a worn one browns. */
static Style rig_tint(const Game *game, int rig) {
    enum { TARNISHED = 180, RUSTY = 166, SEIZED = 94 };
    if (game->rates.now.rig_rock[rig] <= 0) {
        return INK_FAINT;
    }
    const double condition = rig_condition(game, rig);
    return condition >= 1 ? INK_TEXT
                          : style_color(condition > 0.5    ? TARNISHED
                                        : condition > 0.25 ? RUSTY
                                                           : SEIZED);
}

/* Dozing, one rig moves in each frame: a sign of life for a few bytes. */
static void draw_rigs(Ui *ui, const Scene *scene, const Plan *plan, int beat) {
    for (int i = 0; i < plan->stand_count; i++) {
        const Stand *stand = &plan->stands[i];
        const int frame = (beat + i) / 2 + (scene->naps + i) / plan->stand_count;
        const Sprite sprite = rig_sprite(ui->game->content, stand->rig, frame);
        const Rect place = {stand->x, stand->floor + 1 - sprite.height, sprite.width, sprite.height};
        canvas_fill(&ui->canvas, rect_overlap(place, plan->whole), ' ', style_paper(GALLERY_PAPER));
        draw_sprite(&ui->canvas, plan->whole, place.x, place.y, sprite, rig_tint(ui->game, stand->rig));
    }
}

/* Each rolls to the shaft full and comes back empty. */
static void draw_carts(Ui *ui, const Scene *scene, const Plan *plan) {
    enum { CELLS_PER_SECOND = 7 };
    const Content *content = ui->game->content;
    const Style load =
        style_color(content->ores[depth_ore_stratum(ui->game, ui->game->state.depth)->newest_ore].colour);
    for (int i = 0; i < plan->gallery_count; i++) {
        const Rect gallery = plan->galleries[i];
        const int track = int_max(1, gallery.width - sprite_find("cart", 0).width);
        const int step = (int)fmod(scene->seconds * CELLS_PER_SECOND + i * 23, 2 * track);
        const int x = gallery.x + (step < track ? step : 2 * track - step);
        draw_sprite(&ui->canvas, plan->whole, x, gallery.y + GALLERY_ROWS, sprite_find("cart", 0), INK_TEXT);
        if (step >= track) {
            draw_sprite(&ui->canvas, plan->whole, x, gallery.y + GALLERY_ROWS, sprite_find("load", 0), load);
        }
    }
}

static void draw_player(Ui *ui, const Scene *scene, const Plan *plan, int beat) {
    const double since = scene->swung_at > 0 ? ui->now - scene->swung_at : INFINITY;
    const bool by_itself = since >= RAISED_SECONDS && game_rule(ui->game, TARGET_AUTO_SWINGS) > 0;
    const bool striking = by_itself ? beat % 2 == 0 : since < STRIKE_SECONDS;
    const Sprite sprite = by_itself || since < RAISED_SECONDS ? sprite_find("swing", striking ? 1 : 0)
                                                              : sprite_find("miner", 0);
    const Rect place = {plan->face_x - 6, plan->galleries[0].y, 6, GALLERY_ROWS};
    canvas_fill(&ui->canvas, rect_overlap(place, plan->whole), ' ', style_paper(GALLERY_PAPER));
    draw_sprite(&ui->canvas, plan->whole, place.x, place.y + GALLERY_ROWS - sprite.height, sprite, INK_TEXT);
    if (striking) {
        draw_over(&ui->canvas, plan->whole, plan->face_x, plan->face_y, U'✶', INK_STRONG);
    }
}

static void draw_chips(Ui *ui, const Scene *scene, const Plan *plan) {
    enum { GRAVITY = 18 };
    const Rect clip = rect_overlap(plan->galleries[0], plan->whole);
    for (int i = 0; i < MAX_CHIPS; i++) {
        const Chip *chip = &scene->chips[i];
        const double age = ui->now - chip->born;
        if (chip->glyph == 0 || age >= CHIP_SECONDS) {
            continue;
        }
        const int x = plan->face_x + (int)lround(chip->speed_x * age);
        const int y = plan->face_y + (int)lround((chip->speed_y + GRAVITY * age) * age);
        if (rect_contains(clip, x, y) && canvas_cell(&ui->canvas, x, y)->glyph == ' ') {
            draw_over(&ui->canvas, clip, x, y, chip->glyph, style_color(chip->colour));
        }
    }
}

static void draw_gains(Ui *ui, const Scene *scene, const Plan *plan) {
    for (unsigned i = 0; i < MAX_GAINS; i++) {
        const Gain *gain = &scene->gains[(scene->gain_count + i) % MAX_GAINS];
        const double age = (ui->now - gain->born) / GAIN_SECONDS;
        if (gain->amount <= 0 || age >= 1) {
            continue;
        }
        const OreInfo *ore = &ui->game->content->ores[gain->ore];
        char text[96];
        text_format(text, sizeof text, " +%s %s ", ui_amount(ui, gain->amount).text, ore->entry.name);
        const int width = glyph_text_width(text);
        const bool fits_ahead = plan->face_x + 1 + width <= plan->whole.x + plan->whole.width;
        const Rect place = {fits_ahead ? plan->face_x + 1 : plan->face_x - 6 - width,
                            plan->face_y - (ui_animates(ui) ? (int)(age * GALLERY_ROWS) : 0), width, 1};
        draw_text(&ui->canvas, rect_overlap(place, plan->whole),
                  style_color(ore->colour) | STYLE_BOLD | style_paper(GALLERY_PAPER), "%s", text);
    }
}

static void draw_glints(Ui *ui, const Plan *plan, int beat) {
    const Rect gallery = plan->galleries[0];
    const int row = gallery.y > plan->whole.y ? gallery.y - 1 : gallery.y;
    for (int i = 0; i < ui->game->state.glints; i++) {
        const Rect place = rect_overlap((Rect){plan->face_x - 12 - i * 9, row, 5, 1}, plan->whole);
        canvas_fill(&ui->canvas, place, ' ', INK_TEXT | style_paper(GALLERY_PAPER));
        draw_sprite(&ui->canvas, place, place.x, row, sprite_find("glint", beat / 2 + i), INK_TEXT);
        canvas_on_click(&ui->canvas, rect_overlap(rect_inset(place, -1, -1), plan->whole), 'g');
    }
}

static void draw_first_hint(Canvas *canvas, const Plan *plan) {
    const Rect place = {plan->face_x + 2, plan->face_y, plan->whole.width, 1};
    Rect line = rect_overlap(place, plan->whole);
    const Style paper = style_paper(GALLERY_PAPER);
    const bool roomy = line.width >= 36;
    draw_span(canvas, &line, INK_STRONG | paper, roomy ? " ◂ Press " : " ◂ ");
    draw_span(canvas, &line, INK_KEY | paper, "Space");
    draw_span(canvas, &line, INK_STRONG | paper, roomy ? ", or click the rock " : " or click ");
}

void scene_draw(Ui *ui, Rect rect) {
    Scene *scene = ui_state(ui, &SCENE);
    if (ui_animates(ui) && ui->dozing) {
        scene->naps = (scene->naps + 1) % (2 * PLAN_MAX_STANDS * PLAN_MAX_STANDS);
    } else if (ui_animates(ui)) {
        scene->seconds += fmin(ui->now - scene->drawn_at, 1.0 / BEATS_PER_SECOND);
    }
    scene->drawn_at = ui->now;
    const int beat = (int)fmod(scene->seconds * BEATS_PER_SECOND, 1e6);
    const Plan plan = plan_scene(ui->game, rect);
    ground_draw(&ui->canvas, ui->game, &plan, beat);
    draw_rigs(ui, scene, &plan, beat);
    if (game_allows(ui->game, TARGET_CART)) {
        draw_carts(ui, scene, &plan);
    }
    draw_player(ui, scene, &plan, beat);
    draw_chips(ui, scene, &plan);
    draw_gains(ui, scene, &plan);
    draw_glints(ui, &plan, beat);
    if (ui->game->state.tallies[TALLY_CLICKS] < 1 && ui->page == PAGE_MINE) {
        draw_first_hint(&ui->canvas, &plan);
    }
}

void scene_draw_panel(Ui *ui, Rect rect) {
    const Game *game = ui->game;
    const double metres = depth_metres(game, game->state.depth);
    char title[128];
    text_format(title, sizeof title, "%s · %s", depth_name(game, game->state.depth).text,
                ui_depth(metres).text);
    draw_panel(&ui->canvas, rect, title);
    scene_draw(ui, rect_inset(rect, 1, 1));
}

void scene_draw_close_up(Ui *ui, Rect rect, int rig) {
    enum { ROWS = GALLERY_ROWS + 2, WIDTH = 14 };
    if (rect.height < ROWS) {
        return;
    }
    const int frame = ui_animates(ui) && !ui->dozing ? (int)fmod(ui->now * 2, 2) : 0;
    const Sprite sprite = rig != NONE ? rig_sprite(ui->game->content, rig, frame) : sprite_find("miner", 0);
    const Rect picture = rect_centered(rect, rect.width, ROWS);
    const Rect gallery = rect_centered(picture, WIDTH, GALLERY_ROWS);
    rock_draw(&ui->canvas, picture, picture, ui->game->content, place_at(ui->game, ui->game->state.depth), 0);
    canvas_fill(&ui->canvas, gallery, ' ', style_paper(GALLERY_PAPER));
    draw_sprite(&ui->canvas, gallery, gallery.x + (WIDTH - sprite.width) / 2,
                gallery.y + GALLERY_ROWS - sprite.height, sprite, INK_TEXT);
}
