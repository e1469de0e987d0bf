#include "ui/board/berth.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/law.h"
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
    const int of_law = law_paper(sight, berth);
    return set_has(sight->held | sight->cursor, berth) ? (of_law != GALLERY_PAPER ? of_law : CURSOR_PAPER)
           : set_has(sight->marked, berth)             ? MARKED_PAPER
           : of_law != GALLERY_PAPER                   ? of_law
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

/* What stands there, or else what was swallowed there. */
static int piece_shown(const BoardSight *sight, int berth) {
    const int piece = sight->layout.at[LAYER_PIECE][berth];
    return piece != NO_PIECE ? piece : laws_swallowed_at(&sight->kit->laws, berth);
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
                       .greyed = set_has(picture->sight->run.is[THING_IDLE], berth)};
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

/* All that a berth does to a load, in order, with steps of one kind that follow each other joined. */
typedef struct {
    Arithmetic kinds[3];
    double values[3];
    int count;
} BerthSteps;

static void add_step(BerthSteps *steps, Arithmetic kind, double value, int acts) {
    const double whole = kind == STEP_ADDS ? value * acts : pow(value, acts);
    const int last = steps->count - 1;
    if (kind != STEP_LEAVES && last >= 0 && steps->kinds[last] == kind) {
        steps->values[last] = kind == STEP_ADDS ? steps->values[last] + whole : steps->values[last] * whole;
    } else if (kind != STEP_LEAVES) {
        steps->kinds[steps->count] = kind;
        steps->values[steps->count++] = whole;
    }
}

static BerthSteps berth_steps(const BerthReport *report) {
    BerthSteps steps = {0};
    add_step(&steps, report->under_step, report->under_value, report->acts);
    add_step(&steps, report->step, report->value, report->acts);
    add_step(&steps, report->gift > 0 ? STEP_MULTIPLIES : STEP_LEAVES, report->gift, 1);
    return steps;
}

/* Rounded to the unit, unless that is 0. */
static Label steps_label(const BerthSteps *steps, double unit) {
    Label label = {""};
    for (int i = 0; i < steps->count; i++) {
        const double value = unit > 0 ? round(steps->values[i] / unit) * unit : steps->values[i];
        text_append(label.text, sizeof label.text, "%s", arithmetic_label(steps->kinds[i], value).text);
    }
    return label;
}

/* What the piece does to a cart's load, or else why it does nothing. */
static Caption caption_of(const BoardSight *sight, int berth, int room) {
    const BerthReport *report = &sight->run.berths[berth];
    const Idleness idle = report->idle[LAYER_PIECE];
    static const char *const STOPPAGES[IDLE_NO_CART] = {
        [IDLE_BOLTED] = "bolted",   [IDLE_STOPPED] = "stopped", [IDLE_UNLIT] = "unlit",
        [IDLE_DAZZLED] = "dazzled", [IDLE_RUSTED] = "rusted",   [IDLE_EATEN] = "eaten"};
    const BerthSteps steps = berth_steps(report);
    if (steps.count > 0) {
        const Arithmetic kind = steps.kinds[steps.count - 1];
        Label label = steps_label(&steps, 0);
        label = glyph_text_width(label.text) > room ? steps_label(&steps, 0.1) : label;
        label = glyph_text_width(label.text) > room ? steps_label(&steps, 1) : label;
        const Label sign = kind == STEP_ADDS ? (Label){"+"} : (Label){"×"};
        return (Caption){glyph_text_width(label.text) <= room ? label : sign, arithmetic_ink(kind)};
    }
    if (idle != IDLE_NOT && idle < IDLE_NO_CART) {
        Caption caption = {.style = INK_BAD};
        text_copy(caption.label.text, sizeof caption.label.text, room < 7 ? "!" : STOPPAGES[idle]);
        return caption;
    }
    if (set_has(sight->run.is[THING_PAYING], berth) && idle != IDLE_NOT) {
        return (Caption){room < 7 ? (Label){"$"} : (Label){"pays"}, INK_INFO};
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
    const int piece = piece_shown(sight, berth);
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
    const int piece = piece_shown(sight, berth);
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    if (paper_of(sight, berth) != GALLERY_PAPER) {
        canvas_mark(picture->canvas, rect_overlap(stand_of(picture, berth), picture->plan->clip),
                    style_paper(paper_of(sight, berth)));
    }
    if (set_has(sight->run.is[THING_WET], berth)) {
        draw_water(picture, berth);
    }
    if (plan_has_pictures(picture->plan)) {
        law_draw_behind(picture, berth, stand_of(picture, berth));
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
    law_draw_signs(picture, berth, stand_of(picture, berth));
    draw_signs(picture, berth);
}
