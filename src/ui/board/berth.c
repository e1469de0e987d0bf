#include "ui/board/berth.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/term/glyph.h"

#include <math.h>

enum { SIGNS_SPAN = 9 };
enum { WATER = 39, DEEP_WATER = 17 };
enum { REACH_PAPER = 235, CURSOR_PAPER = 237, MARKED_PAPER = 53, TOUCHED_PAPER = 22, COUNTED_PAPER = 23 };

void picture_put(const Picture *picture, int x, int y, uint32_t glyph, Style style) {
    draw_over(picture->canvas, picture->plan->clip, x, y, glyph, style);
}

void picture_write(const Picture *picture, Rect row, Style style, const char *text) {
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

static int paper_of(const BoardSight *sight, int berth) {
    return set_has(sight->held | sight->cursor, berth) ? CURSOR_PAPER
           : set_has(sight->marked, berth)             ? MARKED_PAPER
           : set_has(sight->touched, berth)            ? TOUCHED_PAPER
           : set_has(sight->counted, berth)            ? COUNTED_PAPER
           : set_has(sight->reach, berth)              ? REACH_PAPER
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
        picture_put(picture, stand.x + i, stand.y + rows - 1, (i + picture->beat / 2) % 3 == 0 ? U'▂' : U'▁',
                    style_color(WATER));
        if (i % 3 == 0 && fall < rows - 1) {
            picture_put(picture, stand.x + i, stand.y + fall, U'╎', style_color(WATER));
        }
    }
    picture_put(picture, stand.x + stand.width - 1, stand.y + rows, U'≈', style_color(WATER));
}

/* Its sign stands on both sides of the figure, or without pictures in the free column. */
static void draw_fitting(const Picture *picture, int berth, const PieceInfo *fitting) {
    const BoardPlan *plan = picture->plan;
    const Rect track = rect_row(stand_of(picture, berth), plan->size.air_rows);
    const Rect span =
        plan_has_pictures(plan) ? rect_centered(track, SIGNS_SPAN, 1) : (Rect){track.x - 1, track.y, 1, 1};
    const bool idle = picture->sight->run.berths[berth].idle[LAYER_FITTING] != IDLE_NOT;
    const Style tint = idle ? INK_FAINT : style_color(fitting->colour);
    draw_sprite(picture->canvas, plan->clip, span.x, span.y, fitting_sign(fitting), tint);
    draw_sprite(picture->canvas, plan->clip, span.x + span.width - 1, span.y, fitting_sign(fitting), tint);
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
    const bool large = plan_is_large(plan);
    const Sprite sprite = piece_sprite(piece, stirs || dash % 2 != 0, large);
    const bool hops = stirs && sprite.rows == piece_sprite(piece, 0, large).rows;
    const Rect place = {stand.x + dash * (1 + large), stand.y, stand.width, plan->size.air_rows};
    const Pose pose = {.own_colour = piece->colour,
                       .lift = hops ||
                               (set_has(picture->sight->held, berth) && plan->size.air_rows % PIECE_ROWS > 0),
                       .mirrored = idle == IDLE_BOLTED,
                       .greyed = idle == IDLE_BOLTED || idle == IDLE_STOPPED};
    draw_pixels(picture->canvas, rect_overlap(stand, plan->clip), place, sprite, pose);
    if (pose.greyed) {
        picture_put(picture, stand.x + stand.width - 1, stand.y, idle == IDLE_BOLTED ? '!' : 'z',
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
        const Label sign = report->step == STEP_ADDS ? (Label){"+"} : (Label){"×"};
        return (Caption){glyph_text_width(label.text) <= room ? label : sign, arithmetic_ink(report->step)};
    }
    if (idle == IDLE_BOLTED || idle == IDLE_STOPPED) {
        return (Caption){room < 7              ? (Label){"!"}
                         : idle == IDLE_BOLTED ? (Label){"bolted"}
                                               : (Label){"stopped"},
                         INK_BAD};
    }
    if (idle == IDLE_NOT || berths_counting(&sight->run, berth) != 0) {
        return (Caption){idle == IDLE_NOT || room < 7 ? (Label){""} : (Label){"counted"}, INK_INFO};
    }
    return (Caption){room < 7               ? (Label){"?"}
                     : idle == IDLE_NO_CART ? (Label){"no cart"}
                                            : (Label){"idle"},
                     INK_DIM};
}

/* With no row for figures, a name takes the figure after it where both fit. */
static Label name_of(const Picture *picture, int berth, int piece, int room) {
    const bool has_figures = picture->plan->size.air_rows > 0;
    const bool idle = set_has(picture->sight->run.is[THING_IDLE], berth);
    const char *name = kit_piece(picture->sight->kit, piece)->short_name;
    const Label figure = caption_of(picture->sight, berth, PIECE_WIDTH).label;
    const bool joined =
        !has_figures && !idle && glyph_text_width(name) + glyph_text_width(figure.text) < room;
    const bool spaced = picture->plan->size.rock_rows > 0 && glyph_text_width(name) + 2 <= room;
    Label label;
    text_format(label.text, sizeof label.text, "%s%s%s%s",
                spaced                 ? " "
                : idle && !has_figures ? "!"
                                       : "",
                name, spaced || joined ? " " : "", joined ? figure.text : "");
    return label;
}

/* An empty berth is named after its fitting. The cursor is a bar behind the name. */
static void draw_name(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const int piece = sight->layout.at[LAYER_PIECE][berth];
    const int named = piece != NO_PIECE ? piece : sight->layout.at[LAYER_FITTING][berth];
    const Rect stand = stand_of(picture, berth);
    const bool in_rock = plan->size.rock_rows > 0;
    const Rect row = {stand.x, stand.y + (in_rock ? stand.height : 0), stand.width, 1};
    Style style = piece == NO_PIECE || set_has(sight->run.is[THING_IDLE], berth) ? INK_DIM
                  : plan_has_pictures(plan)                                      ? INK_TEXT
                                            : style_color(kit_piece(sight->kit, piece)->colour);
    style |= style_paper(in_rock ? FLOOR_PAPER : paper_of(sight, berth));
    const bool chosen = set_has(sight->cursor | sight->held, berth);
    if (chosen) {
        style = sight->held != 0 ? INK_ACTIVE : INK_BUTTON;
        canvas_fill(picture->canvas, rect_overlap(row, plan->clip), ' ', style);
        /* On the smallest board that column shows the track. */
        if (plan->size.air_rows > 0) {
            picture_write(picture, (Rect){row.x - 1, row.y, 1, 1}, INK_KEY | style_paper(GALLERY_PAPER), "▸");
        }
    }
    if (named != NO_PIECE && (in_rock || chosen || picture->plain || !plan_has_pictures(plan))) {
        picture_write(picture, row, style, name_of(picture, berth, named, row.width).text);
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
    picture_write(picture, (Rect){right, stand.y, 1, 1}, INK_STRONG | style_paper(paper_of(sight, berth)),
                  sign);
    if (set_has(sight->cursor, berth)) {
        canvas_put_cursor(picture->canvas, stand.x, stand.y);
    }
}

/* The figure jumps over a cart, where there is headroom. Where a berth is wide enough, the load that leaves
 * it stands on the track. */
static void draw_figures(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BerthReport *report = &picture->sight->run.berths[berth];
    const Rect track = rect_row(stand_of(picture, berth), plan->size.air_rows);
    const Caption caption = caption_of(picture->sight, berth, track.width);
    const Label load = load_label(report->load_out);
    const int width = glyph_text_width(load.text);
    char spaced[48];
    text_format(spaced, sizeof spaced, " %s ", caption.label.text);
    const bool is_spaced = caption.label.text[0] != '\0' && glyph_text_width(spaced) + 2 <= track.width &&
                           picture->sight->layout.at[LAYER_FITTING][berth] == NO_PIECE;
    if (!set_has(picture->covered, berth)) {
        picture_write(picture, track, caption.style, is_spaced ? spaced : caption.label.text);
    } else if (plan->size.air_rows > PIECE_ROWS || plan->galleries == 1) {
        picture_write(picture, rect_row(stand_of(picture, berth), 0),
                      caption.style | style_paper(GALLERY_PAPER), caption.label.text);
    }
    if (plan_is_airy(plan) && report->step != STEP_LEAVES && report->route == ROUTE_ON &&
        report->copies == 0 && berth_column(berth) > 0 &&
        width < (track.width - int_max(SIGNS_SPAN * !is_spaced, glyph_text_width(spaced))) / 2) {
        picture_write(picture, (Rect){track.x, track.y, width, 1}, INK_TEXT, load.text);
        picture_put(picture, track.x + width, track.y, U'◂', INK_DIM);
    }
}

void berth_draw(const Picture *picture, int berth) {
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
