#include "ui/board/picture.h"

#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/berth.h"
#include "ui/board/track.h"
#include "ui/term/glyph.h"

#include <math.h>
#include <stdlib.h>

enum { TIMBER = 94, ROPE = 244, BRASS = 178, CART = 214, LAMP = 221, DIM_LAMP = 208, FLOOR_PAPER = 235 };

typedef struct {
    double drawn_at, seconds;
    uint16_t naps; /* frames drawn while dozing */
} Clock;

/* Several screens show boards, so the clock is kept under a view of its own. */
static const View CLOCK = {.name = "Picture clock", .state_size = sizeof(Clock)};

BoardSight board_sight(const Kit *kit, const BoardLayout *layout) {
    BoardSight sight = {.kit = kit, .layout = *layout};
    board_run(kit, layout, &sight.run);
    return sight;
}

double picture_seconds(Ui *ui) {
    Clock *clock = ui_state(ui, &CLOCK);
    if (ui_animates(ui) && !ui->dozing) {
        clock->seconds += fmin(ui->now - clock->drawn_at, 1.0 / BEATS_PER_SECOND);
    }
    clock->drawn_at = ui->now;
    return fmod(clock->seconds, 1e5);
}

static void draw_shaft(const Picture *picture, int beat) {
    const BoardPlan *plan = picture->plan;
    const int bottom = plan_track_y(plan, plan->galleries - 1);
    const Rect shaft = {plan->whole.x, plan->clip.y, plan->shaft_width, bottom + 1 - plan->clip.y};
    const int travel = int_max(1, shaft.height - 2);
    const int step = beat % (2 * travel);
    const int cage = shaft.y + (step < travel ? travel - step : step - travel);
    canvas_fill(picture->canvas, rect_overlap(shaft, plan->clip), ' ', style_paper(GALLERY_PAPER));
    for (int y = shaft.y; y <= bottom && plan->has_pictures; y++) {
        const int row = (y - plan->whole.y) % plan->pitch;
        picture_put(picture, shaft.x, y, U'▌', style_color(TIMBER));
        picture_put(picture, shaft.x + shaft.width - 1, y, row < 0 || row > plan->size.air_rows ? U'▐' : ' ',
                    style_color(TIMBER));
        picture_write(picture, (Rect){shaft.x, y, shaft.width, 1}, style_color(y == cage ? BRASS : ROPE),
                      y < cage    ? "▕ "
                      : y == cage ? "▙▟"
                                  : "");
    }
}

static void draw_gallery(const Picture *picture, int gallery) {
    const BoardPlan *plan = picture->plan;
    Rect rect = plan_gallery(plan, gallery);
    /* The face itself is left as rock. */
    rect_cut_right(&rect, plan->has_pictures);
    canvas_fill(picture->canvas, rect_overlap(rect, plan->clip), ' ', style_paper(GALLERY_PAPER));
    const Rect floor = {rect.x, rect.y + rect.height - 1 + plan->size.floor_rows, rect.width, 1};
    /* A plain floor parts the galleries, where rock would be missing or would jostle the names. */
    if (plan->has_pictures && !picture->sight->hides_figures) {
        canvas_fill(picture->canvas, rect_overlap(floor, plan->clip), ' ', style_paper(FLOOR_PAPER));
    }
}

/* Lamps, and what hangs and drifts in this stratum. */
static void dress_gallery(const Picture *picture, int gallery, Dressing dressing) {
    const BoardPlan *plan = picture->plan;
    const Rect rect = plan_gallery(plan, gallery);
    const int rows = plan->size.air_rows;
    for (int column = 0; column < rect.width - 1; column++) {
        const int x = rect.x + column;
        const uint32_t bits = rock_hash(column, gallery, 3);
        const int step = (int)((bits / 16 + (uint32_t)picture->beat) % (uint32_t)(rows * 3));
        if (!laws_have(&picture->sight->kit->laws, LAW_LIGHT) && column % plan->berth_width == 0 &&
            (column / plan->berth_width + gallery) % 2 == 1) {
            picture_put(picture, x, rect.y, U'☼',
                        style_color((bits + (uint32_t)picture->beat) % 11 == 0 ? DIM_LAMP : LAMP));
        } else if (bits % 19 == 0) {
            picture_put(picture, x, rect.y, dressing.hanging, dressing.accent);
        } else if (picture->sight->is_arranged || rows == PIECE_ROWS) {
            /* A puddle or a drip would pass for a wet berth. */
            continue;
        } else if (bits % 29 == 1) {
            picture_put(picture, x, rect.y + rows - 1, dressing.lying, dressing.accent);
        } else if (bits % 17 == 2 && picture->beat > 0 && step < rows) {
            picture_put(picture, x, rect.y + (dressing.mote_direction > 0 ? step : rows - 1 - step),
                        dressing.mote, dressing.accent);
        }
    }
}

static void draw_ends(const Picture *picture, int gallery) {
    const BoardPlan *plan = picture->plan;
    const double arrival = picture->sight->run.arrivals[gallery];
    const Rect face = rect_row(plan_face(plan, gallery), plan->size.air_rows);
    const Label figure = load_label(picture->sight->kit->stage.faces[gallery]);
    const Text load = text_printf(glyph_text_width(figure.text) < face.width ? "◂%s" : "%s", figure.text);
    const int width = glyph_text_width(load.text);
    picture_write(picture, (Rect){int_min(face.x + 1, face.x + face.width - width), face.y, width, 1},
                  INK_STRONG, load.text);
    if (picture->sight->run.payout != 1 && arrival > 0 && plan->size.air_rows > 0) {
        picture_write(picture, (Rect){plan->whole.x, face.y - 1, plan->shaft_width, 1}, INK_WARN | STYLE_BOLD,
                      arithmetic_label(STEP_MULTIPLIES, picture->sight->run.payout).text);
    }
    if (arrival > 0) {
        picture_write(picture, (Rect){plan->whole.x + plan->has_pictures, face.y, 5, 1},
                      INK_MONEY | STYLE_BOLD, load_label(arrival).text);
    }
}

/* A tub with its load written on it. It stands on the track, so that it hides nothing that is written there.
 * The heap on top grows toward the haul, and jumps as a piece acts. */
static void draw_cart(const Picture *picture, const RollingCart *cart, Style ore) {
    static const uint_least32_t HEAPS[] = U"▁▂▃▄▅▆▇█";
    static const Ink TUBS[] = {
        [STEP_LEAVES] = INK_ACTIVE, [STEP_ADDS] = INK_BUTTON, [STEP_MULTIPLIES] = INK_ALARM};
    const BoardPlan *plan = picture->plan;
    const Label load = picture->sight->hides_figures ? (Label){""} : load_label(cart->load);
    const int inside = int_max(glyph_text_width(load.text), plan->is_large ? 5 : 3);
    const Rect tub = {cart->x - inside / 2, cart->y - 1, inside, 1};
    const Style paper = style_paper(GALLERY_PAPER);
    const double fullness =
        fmin(1, 0.8 * sqrt(cart->load / picture->sight->run.haul) + 0.3 * (cart->swelling != STEP_LEAVES));
    canvas_fill(picture->canvas, rect_overlap(tub, plan->clip), ' ', TUBS[cart->swelling]);
    picture_write(picture, tub, TUBS[cart->swelling], load.text);
    picture_write(picture, (Rect){tub.x - 1, tub.y, 1, 1}, style_color(CART) | paper, "▜");
    picture_write(picture, (Rect){tub.x + tub.width, tub.y, 1, 1}, style_color(CART) | paper, "▛");
    for (int i = 0; i < tub.width && (plan->is_large || plan->galleries == 1); i++) {
        const int height = (int)lround(fullness * 7 * (i == 0 || i == tub.width - 1 ? 0.5 : 1));
        canvas_fill(picture->canvas, rect_overlap(plan->clip, (Rect){tub.x + i, tub.y - 1, 1, 1}),
                    HEAPS[height], ore | paper);
    }
}

/* Two loads that overlapped would read as one false figure, and a tub between two narrow galleries would
 * cover their names. */
static bool is_hidden(const BoardPlan *plan, const RollingCart *carts, int cart) {
    enum { CART_WIDTH = 7 };
    for (int other = 0; other < cart; other++) {
        if (carts[other].y == carts[cart].y && abs(carts[other].x - carts[cart].x) < CART_WIDTH) {
            return true;
        }
    }
    return !plan->is_airy && (carts[cart].y - plan->whole.y) % plan->pitch != plan->size.air_rows;
}

/* The pieces that are acting on a cart, and those that help them. */
static BitSet find_stirring(const CartRun *run, const RollingCart *carts, int count) {
    BitSet acting = 0;
    for (int i = 0; i < count; i++) {
        acting |= (BitSet)(carts[i].swelling != STEP_LEAVES) << carts[i].berth;
    }
    BitSet helping = 0;
    FOR_EACH_IN_SET (berth, run->is[THING_PIECE] & ~run->is[THING_ADDER] & ~run->is[THING_MULTIPLIER]) {
        helping |= (BitSet)((run->berths[berth].affects[LAYER_PIECE] & acting) != 0) << berth;
    }
    return acting | helping;
}

void board_draw(Ui *ui, const BoardPlan *plan, const BoardSight *sight, Place place, Style ore) {
    Picture picture = {.canvas = &ui->canvas,
                       .plan = plan,
                       .sight = sight,
                       .seconds = picture_seconds(ui),
                       .moves = ui_animates(ui) && !ui->dozing && plan->size.air_rows > 1};
    picture.beat = (int)(picture.seconds * BEATS_PER_SECOND);
    Track track;
    track_survey(&track, plan, &sight->kit->stage, &sight->run);
    RollingCart carts[MAX_LEGS];
    const int cart_count = picture.moves ? track_find_carts(&track, picture.seconds, carts) : 0;
    picture.stirring = find_stirring(&sight->run, carts, cart_count);
    /* Dozing, only the cage moves: a sign of life for a few bytes. */
    Clock *clock = ui_state(ui, &CLOCK);
    clock->naps =
        (uint16_t)(clock->naps + (ui->dozing && ui_animates(ui) && sight->run.is[THING_PIECE] != 0));
    draw_shaft(&picture, picture.beat + clock->naps);
    for (int gallery = 0; gallery < plan->galleries; gallery++) {
        draw_gallery(&picture, gallery);
        if (plan->is_airy) {
            dress_gallery(&picture, gallery, rock_dressing(ui->game->content, place));
        }
    }
    track_draw(&ui->canvas, plan, &track);
    /* In a chart a cart is a dot, which passes behind the words. */
    for (int i = 0; i < cart_count && !plan->has_pictures; i++) {
        picture_put(&picture, carts[i].x, carts[i].y, U'■', style_color(CART));
    }
    const BitSet berths = kit_berths(sight->kit);
    FOR_EACH_IN_SET (berth, berths) {
        berth_draw(&picture, berth);
    }
    track_draw_arrows(&ui->canvas, plan, &track);
    for (int gallery = 0; gallery < plan->galleries && !sight->hides_figures; gallery++) {
        draw_ends(&picture, gallery);
    }
    for (int i = 0; i < cart_count && plan->has_pictures; i++) {
        if (!is_hidden(plan, carts, i)) {
            draw_cart(&picture, &carts[i], ore);
        }
    }
}

void board_on_click(Canvas *canvas, const BoardPlan *plan, int *choice, int key) {
    const BitSet berths = berths_of_board(plan->galleries, plan->columns);
    FOR_EACH_IN_SET (berth, berths) {
        Rect rect = plan_berth(plan, berth);
        rect.height += plan->size.floor_rows;
        canvas_add_hotspot(canvas, (Hotspot){rect_overlap(rect, plan->clip), key, choice, berth});
    }
}
