#include "ui/board/berth.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/law.h"
#include "ui/board/notes.h"
#include "ui/term/glyph.h"

#include <math.h>

enum { SIGNS_SPAN = 9, FULL_CHART_ROWS = 4 };
enum { WATER = 39, DEEP_WATER = 17 };
enum {
    TILE_PAPER = 235,
    REACH_PAPER = 237,
    CURSOR_PAPER = 238,
    MARKED_PAPER = 53,
    TOUCHED_PAPER = 22,
    COUNTED_PAPER = 23
};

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

static int paper_of(const Picture *picture, int berth) {
    const BoardSight *sight = picture->sight;
    const int of_law = law_paper(sight, berth);
    const bool is_tile = !plan_has_pictures(picture->plan) &&
                         set_has(sight->run.is[THING_PIECE] | sight->run.is[THING_IDLE], berth);
    return set_has(sight->marked & ~sight->cursor, berth) ? MARKED_PAPER
           : of_law != GALLERY_PAPER                      ? of_law
           : set_has(sight->held | sight->cursor, berth)  ? CURSOR_PAPER
           : set_has(sight->touched, berth)               ? TOUCHED_PAPER
           : set_has(sight->counted, berth)               ? COUNTED_PAPER
           : set_has(sight->reach, berth)                 ? REACH_PAPER
           : is_tile                                      ? TILE_PAPER
                                                          : GALLERY_PAPER;
}

/* The berth without its free column. */
static Rect stand_of(const Picture *picture, int berth) {
    Rect rect = plan_berth(picture->plan, berth);
    rect_cut_left(&rect, 1);
    return rect;
}

/* Counted from the berth's top. The track is the row after the air. */
static int name_row(const BoardPlan *plan) {
    return plan_has_pictures(plan) ? plan->size.air_rows + plan->size.rock_rows : 0;
}

static int figure_row(const BoardPlan *plan) {
    const int rows = plan->size.air_rows;
    return plan_has_pictures(plan)   ? (plan_headroom(plan) > 0 ? 0 : rows)
           : rows == FULL_CHART_ROWS ? 2
                                     : int_min(rows, 1);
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
    picture_put(picture, stand.x + stand.width - 1,
                stand.y + (plan_has_pictures(picture->plan) ? rows : figure_row(picture->plan)), U'≈',
                style_color(WATER));
}

/* Its sign stands on both sides of a picture's track. */
static void draw_fitting(const Picture *picture, int berth, const PieceInfo *fitting) {
    const BoardPlan *plan = picture->plan;
    const Rect track = rect_row(stand_of(picture, berth), plan->size.air_rows);
    const Rect span = plan_has_pictures(plan) ? rect_centered(track, SIGNS_SPAN, 1)
                                              : (Rect){track.x - (plan->size.air_rows < 2), track.y, 1, 1};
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
                       .lift = hops,
                       .mirrored = idle == IDLE_BOLTED,
                       .greyed = set_has(picture->sight->run.is[THING_IDLE], berth)};
    draw_pixels(picture->canvas, rect_overlap(stand, plan->clip), place, sprite, pose);
    if (pose.greyed) {
        picture_put(picture, stand.x + stand.width - 1, stand.y + plan_headroom(plan),
                    idle == IDLE_BOLTED ? '!' : 'z', INK_BAD | STYLE_BOLD);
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
    add_step(&steps, report->gift > 1 ? STEP_MULTIPLIES : STEP_LEAVES, report->gift, 1);
    return steps;
}

/* A rough figure has whole sums and factors in tenths. A factor that would then be 1 is left exact. */
static Label steps_label(const BerthSteps *steps, bool rough) {
    Label label = {""};
    for (int i = 0; i < steps->count; i++) {
        const double parts = steps->kinds[i] == STEP_ADDS ? 1 : 10;
        const double rounded = round(steps->values[i] * parts) / parts;
        text_append(
            label.text, sizeof label.text, "%s",
            arithmetic_label(steps->kinds[i], rough && rounded > 1 ? rounded : steps->values[i]).text);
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
        Label label = steps_label(&steps, false);
        label = glyph_text_width(label.text) > room ? steps_label(&steps, true) : label;
        if (glyph_text_width(label.text) > room) {
            text_format(label.text, sizeof label.text, "%s…",
                        arithmetic_label(steps.kinds[0], steps.values[0]).text);
        }
        const Label sign = kind == STEP_ADDS ? (Label){"+"} : (Label){"×"};
        return (Caption){glyph_text_width(label.text) <= room ? label : sign, arithmetic_ink(kind)};
    }
    if (piece_shown(sight, berth) == NO_PIECE) {
        return (Caption){.style = INK_DIM};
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
        return (Caption){room < 7           ? (Label){""}
                         : idle == IDLE_NOT ? (Label){"helps"}
                                            : (Label){"counted"},
                         INK_INFO};
    }
    return (Caption){room < 7               ? (Label){"?"}
                     : idle == IDLE_NO_CART ? (Label){"no cart"}
                                            : (Label){"idle"},
                     INK_DIM};
}

/* Where the name has the figure's row, the figure shows only as a cart passes. An empty berth is named,
 * dimly, after what was swallowed there or after its fitting. */
static Caption name_of(const Picture *picture, int berth, int room) {
    const BoardSight *sight = picture->sight;
    const int piece = piece_shown(sight, berth);
    const int named = piece != NO_PIECE ? piece : sight->layout.at[LAYER_FITTING][berth];
    if (named == NO_PIECE) {
        const bool matters = sight->is_arranged || sight->kit->stage.galleries > 1;
        return (Caption){!matters                                        ? (Label){""}
                         : picture->plan->size.air_rows > 0 && room >= 5 ? (Label){"empty"}
                                                                         : (Label){"·"},
                         INK_DIM};
    }
    const PieceInfo *info = kit_piece(sight->kit, named);
    const bool idle = set_has(sight->run.is[THING_IDLE], berth);
    const bool shares = piece != NO_PIECE && name_row(picture->plan) == figure_row(picture->plan);
    const Caption figure = caption_of(sight, berth, PIECE_WIDTH);
    if (shares && figure.label.text[0] != '\0' && set_has(picture->stirring, berth)) {
        return figure;
    }
    Caption name = {.style = sight->layout.at[LAYER_PIECE][berth] == NO_PIECE || idle ? INK_DIM
                             : plan_has_pictures(picture->plan)                       ? INK_TEXT
                                                                                      : INK_STRONG};
    const char *margin =
        picture->plan->size.rock_rows > 0 && glyph_text_width(info->short_name) + 2 <= room ? " " : "";
    text_format(name.label.text, sizeof name.label.text, "%s%s%s", shares && idle ? "!" : margin,
                info->short_name, margin);
    return name;
}

/* The cursor is a bar behind the name. */
static void draw_name(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const Rect stand = stand_of(picture, berth);
    Rect row = {stand.x, stand.y + name_row(plan), stand.width, 1};
    Caption name = name_of(picture, berth, row.width);
    name.style |= plan->size.rock_rows > 0 ? style_paper(FLOOR_PAPER) : 0;
    if (set_has(sight->cursor | sight->held, berth)) {
        name.style = sight->held != 0 ? INK_ACTIVE : INK_BUTTON;
        canvas_fill(picture->canvas, rect_overlap(row, plan->clip), ' ', name.style);
        picture_write(picture, (Rect){row.x - 1, row.y, 1, 1}, INK_KEY | style_paper(GALLERY_PAPER), "▸");
    } else if (plan_has_pictures(plan) && glyph_text_width(name.label.text) > row.width) {
        row = (Rect){row.x - 1, row.y, row.width + 1, 1};
    }
    picture_write(picture, row, name.style, name.label.text);
}

/* Colour is never the only sign. */
static void draw_cursor_signs(const Picture *picture, int berth) {
    const BoardSight *sight = picture->sight;
    const Rect stand = stand_of(picture, berth);
    const int y = stand.y + (picture->plan->size.air_rows > PIECE_ROWS);
    const char *sign = set_has(sight->marked & ~sight->held, berth) ? "■"
                       : set_has(sight->touched, berth)             ? "✦"
                       : set_has(sight->counted, berth)             ? "✓"
                                                                    : "";
    picture_write(picture, (Rect){stand.x + stand.width - 1, y, 1, 1},
                  INK_STRONG | style_paper(paper_of(picture, berth)), sign);
    if (set_has(sight->cursor, berth)) {
        canvas_put_cursor(picture->canvas, stand.x, stand.y);
    }
}

/* Where the figure leaves the track free, the load that leaves the berth is written there. */
static void draw_figures(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const BerthReport *report = &sight->run.berths[berth];
    const Rect stand = stand_of(picture, berth);
    const Caption caption = caption_of(sight, berth, stand.width);
    if (figure_row(plan) != name_row(plan)) {
        picture_write(picture, rect_row(stand, figure_row(plan)), caption.style, caption.label.text);
    }
    if (figure_row(plan) < plan->size.air_rows && report->load_in > 0 &&
        (report->load_out != report->load_in || report->route != ROUTE_ON)) {
        const bool straight = report->route == ROUTE_DROP || report->route == ROUTE_LIFT;
        const Label load = load_label(report->load_out);
        Rect track = rect_row(stand, plan->size.air_rows);
        rect_cut_right(&track, !plan_has_pictures(plan));
        char text[48];
        text_format(text, sizeof text, "%s%s",
                    straight || glyph_text_width(load.text) >= track.width ? "" : "◂", load.text);
        picture_write(picture,
                      plan_has_pictures(plan) ? track : rect_cut_right(&track, glyph_text_width(text)),
                      INK_MONEY, glyph_text_width(load.text) < stand.width ? text : "");
    }
}

/* Its own kinds, and those that its berth lends it. Two share the row, cut short, and more are counted. */
static void draw_kinds(const Picture *picture, Rect row, int berth, int piece) {
    static const int COLOURS[THING_KINDS_END] = {
        [THING_WORKER] = 153, [THING_BEAST] = 223, [THING_MACHINE] = 183, [THING_BLAST] = 217};
    BitSet kinds = kit_form(picture->sight->kit, piece)->is & set_of_first(THING_KINDS_END);
    for (int kind = 0; kind < THING_KINDS_END; kind++) {
        kinds |= (BitSet)set_has(picture->sight->run.is[kind], berth) << kind;
    }
    const int count = set_size(kinds);
    const int first = set_next(kinds, 0);
    char text[48];
    if (count == 2) {
        text_format(text, sizeof text, "%.3s/%.3s", THING_IDS[first], THING_IDS[set_next(kinds, first + 1)]);
    } else {
        text_format(text, sizeof text, count > 2 ? "%d kinds" : "curio", count);
    }
    picture_write(picture, row, count == 1 ? style_color(COLOURS[first]) : INK_TEXT,
                  count == 1 ? THING_IDS[first] : text);
}

/* In a picture they stand in a row from the upper left corner, and a small chart has room for one. Signs
 * would only clutter a crowded board that nobody is arranging. */
static void draw_tags(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const Rect stand = stand_of(picture, berth);
    const int rows = plan->size.air_rows;
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    const bool in_words = !plan_has_pictures(plan) && rows > 2;
    Rect room = plan_has_pictures(plan) ? rect_row(stand, plan_headroom(plan))
                : in_words              ? rect_row(stand, rows - 1)
                           : (Rect){rows > 0 ? stand.x - 1 : stand.x + stand.width - 1, stand.y, 1, 1};
    BerthTags tags = law_tags(sight, berth);
    if (fitting != NO_PIECE && piece_shown(sight, berth) != NO_PIECE) {
        tags_add(&tags, true, kit_piece(sight->kit, fitting)->short_name, "", INK_INFO);
    }
    tags_add(&tags, set_has(sight->run.is[THING_LOUD], berth), "loud", "", INK_DIM);
    tags_add(&tags, set_has(sight->run.is[THING_SHY], berth), "shy", "", INK_DIM);
    for (int i = 0; i < tags.count && (in_words || sight->is_arranged || plan_is_airy(plan)); i++) {
        const bool as_word = in_words && glyph_text_width(tags.of[i].word.text) <= room.width;
        const char *text = as_word ? tags.of[i].word.text : tags.of[i].sign;
        if (glyph_text_width(text) <= room.width) {
            picture_write(picture, rect_cut_left(&room, glyph_text_width(text)),
                          tags.of[i].style | style_paper(paper_of(picture, berth)), text);
            rect_cut_left(&room, as_word && text[0] != '\0');
        }
    }
}

void berth_draw(const Picture *picture, int berth) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const int piece = piece_shown(sight, berth);
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    Rect tile = stand_of(picture, berth);
    rect_cut_bottom(&tile, plan->size.air_rows > 1);
    canvas_mark(picture->canvas, rect_overlap(tile, plan->clip), style_paper(paper_of(picture, berth)));
    if (set_has(sight->run.is[THING_WET], berth)) {
        draw_water(picture, berth);
    }
    if (plan_has_pictures(plan)) {
        law_draw_behind(picture, berth, tile);
    }
    if (fitting != NO_PIECE) {
        draw_fitting(picture, berth, kit_piece(sight->kit, fitting));
    }
    if (piece != NO_PIECE && plan_has_pictures(plan)) {
        draw_piece(picture, berth, kit_piece(sight->kit, piece));
    }
    if (!sight->hides_figures) {
        draw_figures(picture, berth);
    }
    draw_name(picture, berth);
    if (piece != NO_PIECE && !plan_has_pictures(plan) && plan->size.air_rows == FULL_CHART_ROWS) {
        draw_kinds(picture, rect_row(tile, 1), berth, piece);
    }
    draw_tags(picture, berth);
    draw_cursor_signs(picture, berth);
}
