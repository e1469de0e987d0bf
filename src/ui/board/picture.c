#include "ui/board/picture.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/board/track.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TIMBER = 94, ROPE = 244, BRASS = 178, WATER = 39, DEEP_WATER = 18, LAMP = 221, DIM_LAMP = 208 };
enum { CURSOR_PAPER = 238, HELD_PAPER = 58, MARKED_PAPER = 53, REACH_PAPER = 235 };
enum { TOUCHED_PAPER = 22, COUNTED_PAPER = 23 };

typedef struct {
    double drawn_at, seconds;
    unsigned naps; /* frames drawn while dozing */
} Clock;

/* Several screens show boards, so the clock is kept under a view of its own. */
static const View CLOCK = {.name = "Picture clock", .state_size = sizeof(Clock)};

/* One board as it is being drawn. */
typedef struct {
    Canvas *canvas;
    const BoardPlan *plan;
    const BoardSight *sight;
    Track track;
    double seconds;
    int beat;
    bool moves;
    BitSet stirring; /* the pieces that show their second frame */
    bool plain;      /* pictures cannot be told apart, so every piece is named */
} Picture;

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

static void put(const Picture *picture, int x, int y, uint32_t glyph, Style style) {
    draw_over(picture->canvas, picture->plan->clip, x, y, glyph, style);
}

/* As much of the text as fits, in the middle of the row. It keeps the paper under it, unless it has one. */
static void write_on(const Picture *picture, Rect row, Style style, const char *text) {
    const Rect place = rect_centered(row, glyph_text_width(text), 1);
    if (style & STYLE_HAS_PAPER) {
        canvas_fill(picture->canvas, rect_overlap(place, picture->plan->clip), ' ', style);
    }
    const Rect clip = rect_overlap(place, picture->plan->clip);
    for (int x = place.x; *text != '\0';) {
        const uint32_t glyph = text_next(&text);
        draw_over(picture->canvas, clip, x, place.y, glyph, style);
        x += glyph_width(glyph);
    }
}

static void draw_shaft(const Picture *picture) {
    const BoardPlan *plan = picture->plan;
    const int bottom = plan_track_y(plan, plan->galleries - 1);
    const Rect shaft = {plan->whole.x, plan->clip.y, plan->size.shaft_width, bottom + 1 - plan->clip.y};
    const int travel = int_max(1, shaft.height - 2);
    const int step = picture->beat % (2 * travel);
    const int cage = shaft.y + (step < travel ? travel - step : step - travel);
    canvas_fill(picture->canvas, rect_overlap(shaft, plan->clip), ' ', style_paper(GALLERY_PAPER));
    for (int y = shaft.y; y <= bottom && plan_has_pictures(plan); y++) {
        const int row = (y - plan->whole.y) % (plan->whole.height / plan->galleries);
        put(picture, shaft.x, y, U'▌', style_color(TIMBER));
        put(picture, shaft.x + shaft.width - 1, y, row < 0 || row > plan->size.air_rows ? U'▐' : ' ',
            style_color(TIMBER));
        write_on(picture, (Rect){shaft.x, y, shaft.width, 1}, style_color(y == cage ? BRASS : ROPE),
                 y < cage    ? "▕ "
                 : y == cage ? "▙▟"
                             : "");
    }
}

static void draw_gallery(const Picture *picture, int gallery, Dressing dressing) {
    const BoardPlan *plan = picture->plan;
    Rect rect = plan_gallery(plan, gallery);
    const int rows = plan->size.air_rows;
    /* The face itself is left as rock. */
    rect_cut_right(&rect, plan_has_pictures(plan));
    canvas_fill(picture->canvas, rect_overlap(rect, plan->clip), ' ', style_paper(GALLERY_PAPER));
    for (int column = 0; column < rect.width && plan_has_pictures(plan); column++) {
        const int x = rect.x + column;
        const uint32_t bits = rock_hash(column, gallery, 3);
        const bool between = column % plan->berth_width == 0;
        if (between && (column / plan->berth_width + gallery) % 2 == 1) {
            put(picture, x, rect.y, U'☼',
                style_color((bits + (uint32_t)picture->beat) % 11 == 0 ? DIM_LAMP : LAMP));
        } else if (plan->berth_width < 10) {
            continue;
        } else if (bits % 11 == 0) {
            put(picture, x, rect.y, dressing.hanging, dressing.accent);
        } else if (bits % 17 == 1) {
            put(picture, x, rect.y + rows - 1, dressing.lying, dressing.accent);
        } else if (bits % 17 == 2 && picture->beat > 0) {
            const int step = (int)((bits / 16 + (uint32_t)picture->beat) % (uint32_t)(rows * 3));
            put(picture, x, rect.y + (dressing.mote_direction > 0 ? step : rows - 1 - step),
                step < rows ? dressing.mote : ' ', dressing.accent);
        }
    }
}

static int paper_of(const BoardSight *sight, int berth) {
    return set_has(sight->held, berth)      ? HELD_PAPER
           : set_has(sight->cursor, berth)  ? CURSOR_PAPER
           : set_has(sight->marked, berth)  ? MARKED_PAPER
           : set_has(sight->touched, berth) ? TOUCHED_PAPER
           : set_has(sight->counted, berth) ? COUNTED_PAPER
           : set_has(sight->reach, berth)   ? REACH_PAPER
                                            : GALLERY_PAPER;
}

/* The berth without its free column. */
static Rect stand_of(const Picture *picture, int berth) {
    Rect rect = plan_berth(picture->plan, berth);
    rect_cut_left(&rect, 1);
    return rect;
}

static void draw_water(const Picture *picture, int berth) {
    const Rect stand = stand_of(picture, berth);
    const int rows = picture->plan->size.air_rows;
    const Rect track = rect_overlap(rect_row(stand, rows), picture->plan->clip);
    canvas_mark(picture->canvas, track, style_paper(DEEP_WATER));
    for (int i = 0; i < stand.width && plan_has_pictures(picture->plan); i++) {
        const int fall = (int)((rock_hash(berth, i, 5) + (uint32_t)picture->beat) % (uint32_t)(rows + 2));
        put(picture, stand.x + i, stand.y + rows - 1, (i + picture->beat / 2) % 3 == 0 ? U'▂' : U'▁',
            style_color(WATER));
        if (i % 3 == 0 && fall < rows - 1) {
            put(picture, stand.x + i, stand.y + fall, U'╎', style_color(WATER));
        }
    }
    put(picture, stand.x + stand.width - 1, stand.y + rows, U'≈', style_color(WATER));
}

static void draw_fitting(const Picture *picture, int berth, const PieceInfo *fitting) {
    const BoardPlan *plan = picture->plan;
    const Rect track = rect_row(stand_of(picture, berth), plan->size.air_rows);
    const Sprite floor = fitting_floor(fitting);
    const bool idle = picture->sight->run.berths[berth].idle[LAYER_FITTING] != IDLE_NOT;
    const Style tint = idle ? INK_FAINT : style_color(fitting->colour);
    /* Without pictures there is room for its first character only, in the free column. */
    const Rect place =
        plan_has_pictures(plan) ? rect_centered(track, floor.width, 1) : (Rect){track.x - 1, track.y, 1, 1};
    draw_sprite(picture->canvas, rect_overlap(place, plan->clip), place.x, place.y, floor, tint);
}

/* A piece that has bolted dashes off and creeps back, again and again. */
static void draw_piece(const Picture *picture, int berth, const PieceInfo *piece) {
    static const int DASH[] = {0, 0, 0, 0, -1, -3, -6, -12, -12, -12, -4, -3, -2, -1};
    const BoardPlan *plan = picture->plan;
    const Idleness idle = picture->sight->run.berths[berth].idle[LAYER_PIECE];
    const bool stirs = set_has(picture->stirring, berth);
    const Rect stand = stand_of(picture, berth);
    const int moment = (int)(picture->seconds * 2 * BEATS_PER_SECOND) % COUNT_OF(DASH);
    const int dash = idle == IDLE_BOLTED && picture->moves ? DASH[moment] : 0;
    const Sprite sprite = piece_sprite(piece, stirs + dash % 2 * -1);
    const bool hops = stirs && sprite.rows == piece_sprite(piece, 0).rows;
    const Rect place = {stand.x + dash * (1 + plan_is_doubled(plan)), stand.y, stand.width,
                        plan->size.air_rows};
    const Pose pose = {.own_colour = piece->colour,
                       .lift = hops ||
                               (set_has(picture->sight->held, berth) && plan->size.air_rows % PIECE_ROWS > 0),
                       .doubled = plan_is_doubled(plan),
                       .mirrored = idle == IDLE_BOLTED,
                       .greyed = idle == IDLE_BOLTED || idle == IDLE_STOPPED};
    draw_pixels(picture->canvas, rect_overlap(stand, plan->clip), place, sprite, pose);
    if (pose.greyed) {
        put(picture, stand.x + stand.width - 1, stand.y, idle == IDLE_BOLTED ? '!' : 'z',
            INK_BAD | STYLE_BOLD);
    }
}

typedef struct {
    Label label;
    Style style;
} Caption;

/* What the piece does to a cart's load, or else why it does nothing. */
static Caption caption_of(const BoardSight *sight, int berth, int room) {
    const BerthReport *report = &sight->run.berths[berth];
    const Idleness idle = report->idle[LAYER_PIECE];
    if (report->step != STEP_LEAVES) {
        const double whole =
            report->step == STEP_ADDS ? report->value * report->acts : pow(report->value, report->acts);
        Label label = arithmetic_label(report->step, whole);
        if (glyph_text_width(label.text) > room) {
            label = arithmetic_label(report->step,
                                     whole < 10 && room > 3 ? round(whole * 10) / 10 : round(whole));
        }
        return (Caption){glyph_text_width(label.text) <= room ? label : (Label){""},
                         arithmetic_ink(report->step)};
    }
    if (idle == IDLE_BOLTED || idle == IDLE_STOPPED) {
        return (Caption){room < 7              ? (Label){"!"}
                         : idle == IDLE_BOLTED ? (Label){"bolted"}
                                               : (Label){"stopped"},
                         INK_BAD};
    }
    if (idle == IDLE_NOT || berths_counting(&sight->run, berth) != 0) {
        return (Caption){{""}, INK_DIM};
    }
    return (Caption){room < 7               ? (Label){"?"}
                     : idle == IDLE_NO_CART ? (Label){"no cart"}
                                            : (Label){"idle"},
                     INK_DIM};
}

static void draw_name(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const int piece = sight->layout.at[LAYER_PIECE][berth];
    const int named = piece != NO_PIECE ? piece : sight->layout.at[LAYER_FITTING][berth];
    const Rect stand = stand_of(picture, berth);
    const bool chosen = set_has(sight->cursor | sight->held, berth);
    const bool in_rock = plan->size.rock_rows > 0;
    Rect row = {stand.x, stand.y + (in_rock ? stand.height : 0), stand.width, 1};
    if (named != NO_PIECE && (in_rock || picture->plain || !plan_has_pictures(plan))) {
        const PieceInfo *info = kit_piece(sight->kit, named);
        const bool idle = set_has(sight->run.is[THING_IDLE], berth);
        const Caption caption = caption_of(sight, berth, PIECE_WIDTH);
        char text[96];
        text_format(text, sizeof text, "%s%s", idle && plan->size.air_rows == 0 ? "!" : "", info->short_name);
        if (plan->size.air_rows == 0 && !idle &&
            glyph_text_width(text) + glyph_text_width(caption.label.text) <= row.width) {
            text_append(text, sizeof text, "%s", caption.label.text);
        }
        const Style ink = piece == NO_PIECE || idle ? INK_DIM
                          : plan_has_pictures(plan) ? INK_TEXT
                                                    : style_color(info->colour);
        write_on(picture, row, ink | style_paper(in_rock ? GALLERY_PAPER : paper_of(sight, berth)), text);
    }
    if (chosen && (in_rock || !plan_has_pictures(plan))) {
        row = rect_overlap(row, plan->clip);
        for (int x = row.x; x < row.x + row.width && row.height > 0; x++) {
            const Cell cell = *canvas_cell(picture->canvas, x, row.y);
            const bool is_rock = cell.glyph > '~' || (in_rock && (cell.style & STYLE_PALETTE));
            canvas_put(picture->canvas, x, row.y, is_rock ? ' ' : cell.glyph,
                       sight->held != 0 ? INK_ACTIVE : INK_BUTTON);
        }
    }
}

/* Colour is never the only sign. */
static void draw_signs(const Picture *picture, int berth) {
    const BoardSight *sight = picture->sight;
    const Rect stand = stand_of(picture, berth);
    const int right = stand.x + stand.width - 1;
    const char *sign = set_has(sight->marked & ~sight->held, berth) ? "■"
                       : set_has(sight->touched, berth)             ? "✦"
                       : set_has(sight->counted, berth)             ? "✓"
                                                                    : "";
    write_on(picture, (Rect){right, stand.y, 1, 1}, INK_STRONG | style_paper(paper_of(sight, berth)), sign);
    if (set_has(sight->cursor, berth)) {
        canvas_put_cursor(picture->canvas, stand.x, stand.y);
    }
    if (set_has(sight->cursor | sight->held, berth) && picture->plan->size.rock_rows == 0 &&
        plan_has_pictures(picture->plan)) {
        put(picture, stand.x - 1, stand.y + 1, U'▶', INK_KEY);
    }
}

/* Where a berth is wide enough, the load that leaves it stands on the track. */
static void draw_figures(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BerthReport *report = &picture->sight->run.berths[berth];
    const Rect track = rect_row(stand_of(picture, berth), plan->size.air_rows);
    const Caption caption = caption_of(picture->sight, berth, track.width);
    const Label load = load_label(report->load_out);
    const int width = glyph_text_width(load.text);
    write_on(picture, track, caption.style, caption.label.text);
    if (report->step != STEP_LEAVES && report->route == ROUTE_ON && report->copies == 0 &&
        berth_column(berth) > 0 && width + 1 < (track.width - glyph_text_width(caption.label.text)) / 2 + 1) {
        write_on(picture, (Rect){track.x, track.y, width, 1}, INK_STRONG, load.text);
        put(picture, track.x + width, track.y, U'◂', INK_DIM);
    }
}

static void draw_ends(const Picture *picture, int gallery) {
    const BoardPlan *plan = picture->plan;
    const double arrival = picture->sight->run.arrivals[gallery];
    const Rect face = rect_row(plan_face(plan, gallery), plan->size.air_rows);
    char text[48];
    text_format(text, sizeof text, "◂%s", load_label(picture->sight->kit->stage.faces[gallery]).text);
    write_on(picture,
             (Rect){face.x + plan_has_pictures(plan), face.y, int_min(face.width, glyph_text_width(text)), 1},
             INK_STRONG, text);
    if (arrival > 0) {
        write_on(picture, (Rect){plan->whole.x + plan_has_pictures(plan), face.y, 5, 1},
                 INK_MONEY | STYLE_BOLD, load_label(arrival).text);
    }
}

static void draw_berth(const Picture *picture, int berth) {
    const BoardSight *sight = picture->sight;
    const int piece = sight->layout.at[LAYER_PIECE][berth];
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    if (paper_of(sight, berth) != GALLERY_PAPER) {
        canvas_mark(picture->canvas, rect_overlap(stand_of(picture, berth), picture->plan->clip),
                    style_paper(paper_of(sight, berth)));
    }
    if (set_has(sight->run.is[THING_WET], berth)) {
        draw_water(picture, berth);
    }
    if (fitting != NO_PIECE) {
        draw_fitting(picture, berth, kit_piece(sight->kit, fitting));
    }
    if (piece != NO_PIECE && plan_has_pictures(picture->plan)) {
        draw_piece(picture, berth, kit_piece(sight->kit, piece));
    }
    if (picture->plan->size.air_rows > 0) {
        draw_figures(picture, berth);
    }
    draw_name(picture, berth);
    draw_signs(picture, berth);
}

/* A figure that a cart would hide jumps over it. */
static void draw_carts(const Picture *picture, Style ore) {
    const BitSet covered = track_draw_carts(picture->canvas, picture->plan, &picture->track,
                                            &picture->sight->run, picture->seconds, ore);
    FOR_EACH_IN_SET (berth, covered) {
        const Rect stand = stand_of(picture, berth);
        const Caption caption = caption_of(picture->sight, berth, stand.width);
        write_on(picture, rect_row(stand, picture->plain && picture->plan->size.rock_rows == 0),
                 caption.style | style_paper(GALLERY_PAPER), caption.label.text);
    }
}

/* Dozing, one piece stirs in each frame: a sign of life for a few bytes. */
static BitSet find_stirring(Ui *ui, const Picture *picture) {
    const BoardSight *sight = picture->sight;
    BitSet pieces = sight->run.is[THING_PIECE];
    if (ui->dozing && ui_animates(ui) && pieces != 0) {
        Clock *clock = ui_state(ui, &CLOCK);
        for (unsigned skip = clock->naps / 2 % (unsigned)set_size(pieces); skip > 0; skip--) {
            pieces &= pieces - 1;
        }
        return clock->naps++ % 2 == 0 ? set_of(set_next(pieces, 0)) : 0;
    }
    BitSet acting = 0;
    FOR_EACH_IN_SET (berth, picture->moves ? pieces : 0) {
        acting |= (BitSet)track_is_acting(&picture->track, &sight->run, berth, picture->seconds) << berth;
    }
    BitSet helping = 0;
    FOR_EACH_IN_SET (berth, pieces) {
        const BerthReport *report = &sight->run.berths[berth];
        helping |= (BitSet)(report->step == STEP_LEAVES && (report->affects[LAYER_PIECE] & acting) != 0)
                   << berth;
    }
    return acting | helping;
}

void board_draw(Ui *ui, const BoardPlan *plan, const BoardSight *sight, Place place, Style ore) {
    Picture picture = {.canvas = &ui->canvas,
                       .plan = plan,
                       .sight = sight,
                       .seconds = picture_seconds(ui),
                       .moves = ui_animates(ui) && !ui->dozing && plan_has_pictures(plan),
                       .plain = ui->options.ascii || ui->options.no_color ||
                                ui->game->state.settings.theme == THEME_NONE};
    picture.beat = (int)(picture.seconds * BEATS_PER_SECOND);
    track_survey(&picture.track, plan, &sight->kit->stage, &sight->run);
    picture.stirring = find_stirring(ui, &picture);
    draw_shaft(&picture);
    for (int gallery = 0; gallery < plan->galleries; gallery++) {
        draw_gallery(&picture, gallery, rock_dressing(ui->game->content, place));
    }
    track_draw(&ui->canvas, plan, &picture.track);
    const BitSet berths = kit_berths(sight->kit);
    FOR_EACH_IN_SET (berth, berths) {
        draw_berth(&picture, berth);
    }
    track_draw_arrows(&ui->canvas, plan, &picture.track);
    for (int gallery = 0; gallery < plan->galleries; gallery++) {
        draw_ends(&picture, gallery);
    }
    if (picture.moves) {
        draw_carts(&picture, ore);
    }
}

void board_on_click(Canvas *canvas, const BoardPlan *plan, int *choice, int key) {
    const BitSet berths = berths_of_board(plan->galleries, plan->columns);
    FOR_EACH_IN_SET (berth, berths) {
        Rect rect = plan_berth(plan, berth);
        rect.height += plan->size.rock_rows;
        canvas_add_hotspot(canvas, (Hotspot){rect_overlap(rect, plan->clip), key, choice, berth});
    }
}
