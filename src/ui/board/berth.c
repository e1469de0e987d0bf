#include "ui/board/berth.h"

#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/term/glyph.h"

enum { WATER = 39, SUN = 228, BEAM = 100, NIGHT = 105, OIL = 178, RUST = 208, FLESH = 218, TOOTH = 255 };
enum { SUN_PAPER = 58, NIGHT_PAPER = 16, RUST_PAPER = 52, FLESH_PAPER = 53, GULLET_PAPER = 88 };
enum { BAIZE_PAPER = 22, WATER_PAPER = 17, TILE_PAPER = 235 };
enum { CURSOR_PAPER = 238, TOUCHED_PAPER = 22, COUNTED_PAPER = 23 };

/* One berth as it is being drawn. */
typedef struct {
    const Picture *picture;
    const BoardPlan *plan;
    const BoardSight *sight;
    const BerthReport *report;
    int number;
    int piece;      /* what stands there, or else what was swallowed there */
    int meals_away; /* as laws_meals_away gives it */
    Rect stand;     /* all but the free column */
} Berth;

void picture_put(const Picture *picture, int x, int y, uint32_t glyph, Style style) {
    draw_over(picture->canvas, picture->plan->clip, x, y, glyph, style);
}

void picture_write(const Picture *picture, Rect row, Style style, const char *text) {
    const Rect place = rect_centered(row, glyph_text_width(text), 1);
    const Rect clip = rect_overlap(place, picture->plan->clip);
    if (style & STYLE_HAS_PAPER) {
        canvas_fill(picture->canvas, clip, ' ', style);
    }
    for (int x = place.x; *text != '\0';) {
        const uint32_t glyph = text_next(&text);
        draw_over(picture->canvas, clip, x, place.y, glyph, style);
        x += glyph_width(glyph);
    }
}

static bool is(const Berth *berth, Thing thing) {
    return set_has(berth->sight->run.is[thing], berth->number);
}

static bool is_dead(const Berth *berth) {
    return set_has(laws_dead_berths(&berth->sight->kit->laws), berth->number);
}

static void put(const Berth *berth, int column, int row, uint32_t glyph, int colour) {
    picture_put(berth->picture, berth->stand.x + column, berth->stand.y + row, glyph, style_color(colour));
}

static Rect row_of(const Berth *berth, int row) {
    return (Rect){berth->stand.x, berth->stand.y + row, berth->stand.width, 1};
}

/* A law's colour comes first, since the cursor and what it touches have signs as well. */
static Style paper_of(const Berth *berth) {
    const BoardSight *sight = berth->sight;
    const bool is_tile = !berth->plan->has_pictures && berth->piece != NO_PIECE;
    return style_paper(is_dead(berth) || berth->meals_away == 0              ? GULLET_PAPER
                       : is(berth, THING_RUSTED)                             ? RUST_PAPER
                       : is(berth, THING_SWALLOWED)                          ? FLESH_PAPER
                       : is(berth, THING_PAYING)                             ? BAIZE_PAPER
                       : is(berth, THING_LIT)                                ? SUN_PAPER
                       : is(berth, THING_DARK)                               ? NIGHT_PAPER
                       : set_has(sight->held | sight->cursor, berth->number) ? CURSOR_PAPER
                       : set_has(sight->touched, berth->number)              ? TOUCHED_PAPER
                       : set_has(sight->counted, berth->number)              ? COUNTED_PAPER
                       : is_tile                                             ? TILE_PAPER
                                                                             : GALLERY_PAPER);
}

/* What lies behind a picture: drips and puddles, oil, sunbeams, and the gullet's teeth. */
static void draw_air(const Berth *berth) {
    const int beat = berth->picture->beat;
    const int floor = berth->plan->size.air_rows - 1;
    for (int i = 0; i < berth->stand.width; i++) {
        const int fall = (int)((rock_hash(berth->number, i, 5) + (uint32_t)beat) % (uint32_t)(floor + 3));
        if (is(berth, THING_WET) && i % 3 == 0 && fall < floor) {
            put(berth, i, fall, U'╎', WATER);
        }
        if (is(berth, THING_WET) || is(berth, THING_OILED)) {
            put(berth, i, floor, (i + beat / 2) % 3 == 0 ? U'▂' : U'▁', is(berth, THING_OILED) ? OIL : WATER);
        }
        if (berth->meals_away == 0 && i % 2 == 1) {
            put(berth, i, 0, U'▼', TOOTH);
            put(berth, i, floor, U'▲', TOOTH);
        } else if (is(berth, THING_LIT) && i % 3 == 2) {
            put(berth, i, 0, U'╎', BEAM);
        }
    }
}

/* A piece that has bolted dashes off and creeps back, again and again. */
static void draw_piece(const Berth *berth) {
    static const int DASH[] = {0, 0, 0, 0, -1, -3, -6, -12, -12, -12, -4, -3, -2, -1};
    const Picture *picture = berth->picture;
    const PieceInfo *piece = kit_piece(berth->sight->kit, berth->piece);
    const bool large = berth->plan->is_large;
    const bool bolted = berth->report->idle[LAYER_PIECE] == IDLE_BOLTED;
    const bool stirs = set_has(picture->stirring, berth->number);
    const int moment = (int)(picture->seconds * 2 * BEATS_PER_SECOND) % COUNT_OF(DASH);
    const int dash = bolted && picture->moves ? DASH[moment] : 0;
    const Sprite sprite = piece_sprite(piece, stirs || dash % 2 != 0, large);
    Rect place = berth->stand;
    place.x += dash * (1 + large);
    place.height--;
    draw_pixels(picture->canvas, rect_overlap(berth->stand, berth->plan->clip), place, sprite,
                (Pose){.own_colour = piece->colour,
                       .lift = stirs && sprite.rows == piece_sprite(piece, 0, large).rows,
                       .mirrored = bolted,
                       .greyed = is(berth, THING_IDLE)});
}

/* A few characters, and the sign that stands for them where they do not fit. Neither is ever cut short. */
typedef struct {
    Text words;
    const char *sign;
    Style style;
} Caption;

static void write_caption(const Berth *berth, Rect row, Caption caption) {
    const char *text = glyph_text_width(caption.words.text) <= row.width ? caption.words.text : caption.sign;
    picture_write(berth->picture, row, caption.style, glyph_text_width(text) <= row.width ? text : "");
}

/* All that the berth does to a load, as one sum or one factor, or else why its piece does nothing. */
static Caption figure_of(const Berth *berth) {
    const BerthReport *report = berth->report;
    const Idleness idle = report->idle[LAYER_PIECE];
    if (report->step == STEP_ADDS || report->under_step == STEP_ADDS) {
        return (Caption){text_printf("+%s", load_label(report->load_out - report->load_in).text), "+",
                         arithmetic_ink(STEP_ADDS)};
    }
    if (report->load_out != report->load_in) {
        return (Caption){text_printf("×%s", load_label(report->load_out / report->load_in).text), "×",
                         arithmetic_ink(STEP_MULTIPLIES)};
    }
    const Text word = text_printf("%s", berth->piece != NO_PIECE ? IDLE_WORDS[idle].word : "");
    return idle == IDLE_NOT                                      ? (Caption){word, "", INK_INFO}
           : is(berth, THING_IDLE)                               ? (Caption){word, "!", INK_BAD}
           : is(berth, THING_PAYING)                             ? (Caption){{"pays"}, "$", INK_INFO}
           : berth_is_counted(&berth->sight->run, berth->number) ? (Caption){{"counted"}, "", INK_INFO}
                                                                 : (Caption){word, "?", INK_DIM};
}

/* Where the figure leaves the track free, the load that leaves the berth is written there. In a chart it
 * keeps clear of the right end, where a drop has its arrow, and if it can of the fitting's sign at the left.
 */
static void draw_figures(const Berth *berth, int fitting) {
    const BoardSize *size = &berth->plan->size;
    const BerthReport *report = berth->report;
    if (size->figure_row != size->name_row) {
        write_caption(berth, row_of(berth, size->figure_row), figure_of(berth));
    }
    if (size->figure_row < size->air_rows && report->load_in > 0 &&
        (report->load_out != report->load_in || report->route != ROUTE_ON)) {
        const Label load = load_label(report->load_out);
        Rect track = row_of(berth, size->air_rows);
        if (!berth->plan->has_pictures) {
            rect_cut_right(&track, 1);
            rect_cut_left(&track, fitting != NO_PIECE && glyph_text_width(load.text) < track.width);
        }
        write_caption(berth, track, (Caption){text_printf("◂%s", load.text), load.text, INK_MONEY});
    }
}

/* A berth with no piece is named, dimly, after its fitting. Where the name has the figure's row, the figure
 * shows as a cart passes. The cursor is a bar behind the name. */
static void draw_name(const Berth *berth, int fitting) {
    const BoardSight *sight = berth->sight;
    const BoardSize *size = &berth->plan->size;
    const bool shares_row = size->name_row == size->figure_row;
    const int named = berth->piece != NO_PIECE ? berth->piece : fitting;
    const bool is_bright = sight->layout.at[LAYER_PIECE][berth->number] != NO_PIECE && !is(berth, THING_IDLE);
    Rect row = row_of(berth, size->name_row);
    const char *blank = size->air_rows > 0 && row.width >= 5 ? "empty" : "·";
    Caption name = {.words =
                        text_printf("%s%s", shares_row && is(berth, THING_IDLE) ? "!" : "",
                                    named != NO_PIECE ? kit_piece(sight->kit, named)->short_name : blank),
                    .style = !is_bright                  ? INK_DIM
                             : berth->plan->has_pictures ? INK_TEXT
                                                         : INK_STRONG};
    if (shares_row && set_has(berth->picture->stirring, berth->number)) {
        name = figure_of(berth);
    }
    if (set_has(sight->cursor | sight->held, berth->number)) {
        name.style = sight->held != 0 ? INK_ACTIVE : INK_BUTTON;
        canvas_fill(berth->picture->canvas, rect_overlap(row, berth->plan->clip), ' ', name.style);
        picture_write(berth->picture, (Rect){row.x - 1, row.y, 1, 1}, INK_KEY | style_paper(GALLERY_PAPER),
                      "▸");
    } else if (berth->plan->has_pictures && glyph_text_width(name.words.text) > row.width) {
        row.x--;
        row.width++;
    }
    picture_write(berth->picture, row, name.style, name.words.text);
}

/* Its own kinds, and those that its berth lends it. Two share the row, cut short, and more are counted. */
static void draw_kinds(const Berth *berth) {
    static const int COLOURS[THING_KINDS_END] = {
        [THING_WORKER] = 153, [THING_BEAST] = 223, [THING_MACHINE] = 183, [THING_BLAST] = 217};
    BitSet kinds = kit_form(berth->sight->kit, berth->piece)->is & set_of_first(THING_KINDS_END);
    for (Thing kind = 0; kind < (Thing)THING_KINDS_END; kind++) {
        kinds |= (BitSet)is(berth, kind) << kind;
    }
    const int count = set_size(kinds);
    const int first = set_next(kinds, 0);
    if (count == 1) {
        picture_write(berth->picture, row_of(berth, 1), style_color(COLOURS[first]), THING_IDS[first]);
        return;
    }
    const Text words = count == 2
                           ? text_printf("%.3s/%.3s", THING_IDS[first], THING_IDS[set_next(kinds, first + 1)])
                           : text_printf(count > 2 ? "%d kinds" : "curio", count);
    picture_write(berth->picture, row_of(berth, 1), INK_TEXT, words.text);
}

/* What else is true of a berth stands in a row of tags: words in a chart, for as long as they fit, and else
 * signs. */
typedef struct {
    const Berth *berth;
    Rect room;
    bool in_words;
} TagRow;

static void tag(TagRow *row, bool holds, const char *word, const char *sign, Style style) {
    const bool as_word = row->in_words && glyph_text_width(word) <= row->room.width;
    const char *text = as_word ? word : sign;
    const int width = glyph_text_width(text);
    if (holds && width > 0 && width <= row->room.width) {
        picture_write(row->berth->picture, rect_cut_left(&row->room, width), style | paper_of(row->berth),
                      text);
        rect_cut_left(&row->room, as_word);
    }
}

static void tag_laws(TagRow *row, const Berth *berth) {
    static const int LINE_COLOURS[MAX_LINES] = {220, 117, 211, 156, 215, 183, 87, 231, 203, 229};
    const Kit *kit = berth->sight->kit;
    const int swallowed = laws_swallowed_at(&kit->laws, berth->number);
    const bool dawn = kit->laws.home == LAW_LIGHT && berth->report->gift > 1;
    tag(row, is_dead(berth), "dead", "X", INK_BAD | STYLE_BOLD);
    tag(row, berth->meals_away == 0, "gullet", "G", style_color(FLESH) | STYLE_BOLD);
    if (berth->meals_away > 0) {
        const int meal = berth->meals_away + 1;
        tag(row, true, text_printf("meal %d", meal).text, text_printf("%d", meal).text, style_color(FLESH));
    }
    if (swallowed != NO_PIECE) {
        tag(row, true, text_printf("@%s", kit_piece(kit, swallowed)->short_name).text, "@",
            style_color(FLESH) | STYLE_BOLD);
    }
    const BitSet lines = laws_lines_through(&kit->laws, berth->number);
    FOR_EACH_IN_SET (line, lines) {
        const bool dealt = line < kit->laws.lines_dealt;
        const Text name = text_printf("%c%s", (dealt ? 'A' : 'a') + line,
                                      set_has(berth->sight->run.lines_paying, line) ? "$" : "");
        tag(row, true, name.text, name.text, dealt ? style_color(LINE_COLOURS[line]) | STYLE_BOLD : INK_DIM);
    }
    tag(row, is(berth, THING_RUSTED), "", "%", style_color(RUST) | STYLE_BOLD);
    tag(row, is(berth, THING_OILED), "oiled", "o", style_color(OIL) | STYLE_BOLD);
    tag(row, is(berth, THING_DARK), "dark", "(", style_color(NIGHT) | STYLE_BOLD);
    tag(row, dawn, "dawn", "☼", style_color(SUN) | STYLE_BOLD);
    tag(row, is(berth, THING_LIT) && !dawn, "lit", "", style_color(SUN));
}

/* A small chart has room for one sign. Signs would only clutter a crowded board that nobody is arranging. */
static void draw_tags(const Berth *berth, int fitting) {
    const BoardPlan *plan = berth->plan;
    TagRow row = {berth, row_of(berth, plan->size.tag_row), !plan->has_pictures && plan->size.tag_row > 0};
    if (!plan->has_pictures && !row.in_words) {
        row.room = (Rect){row.room.x - 1 + (plan->size.air_rows > 0 ? 0 : row.room.width), row.room.y, 1, 1};
    }
    if (row.in_words || berth->sight->is_arranged || plan->is_airy) {
        tag_laws(&row, berth);
    }
    if (fitting != NO_PIECE && berth->piece != NO_PIECE) {
        tag(&row, true, kit_piece(berth->sight->kit, fitting)->short_name, "", INK_INFO);
    }
    tag(&row, is(berth, THING_LOUD), "loud", "", INK_DIM);
    tag(&row, is(berth, THING_SHY), "shy", "", INK_DIM);
}

/* A fitting's sign and a wet berth's water lie in the track. In a picture the sign stands to the right of
 * what is written there, which a long name reaches last. */
static void draw_track_bed(const Berth *berth, int fitting) {
    Canvas *canvas = berth->picture->canvas;
    const BoardPlan *plan = berth->plan;
    const Rect track = row_of(berth, plan->size.air_rows);
    if (is(berth, THING_WET)) {
        canvas_mark(canvas, rect_overlap(track, plan->clip), style_paper(WATER_PAPER));
        put(berth, track.width - 1, plan->has_pictures ? plan->size.air_rows : plan->size.figure_row, U'≈',
            WATER);
    }
    if (fitting != NO_PIECE) {
        const PieceInfo *info = kit_piece(berth->sight->kit, fitting);
        const Rect middle = rect_centered(track, PIECE_WIDTH + 2, 1);
        const int x = plan->has_pictures ? middle.x + middle.width - 1 : track.x - (plan->size.air_rows < 2);
        draw_sprite(canvas, plan->clip, x, track.y, fitting_sign(info),
                    berth->report->idle[LAYER_FITTING] != IDLE_NOT ? INK_FAINT : style_color(info->colour));
    }
}

void berth_draw(const Picture *picture, int number) {
    const BoardPlan *plan = picture->plan;
    const BoardSight *sight = picture->sight;
    const int standing = sight->layout.at[LAYER_PIECE][number];
    const int fitting = sight->layout.at[LAYER_FITTING][number];
    Berth berth = {.picture = picture,
                   .plan = plan,
                   .sight = sight,
                   .report = &sight->run.berths[number],
                   .number = number,
                   .piece = standing != NO_PIECE ? standing : laws_swallowed_at(&sight->kit->laws, number),
                   .meals_away = laws_meals_away(&sight->kit->laws, number),
                   .stand = plan_berth(plan, number)};
    rect_cut_left(&berth.stand, 1);
    Rect tile = berth.stand;
    rect_cut_bottom(&tile, plan->size.air_rows > 1);
    canvas_mark(picture->canvas, rect_overlap(tile, plan->clip), paper_of(&berth));
    if (plan->has_pictures) {
        draw_air(&berth);
    }
    draw_track_bed(&berth, fitting);
    if (berth.piece != NO_PIECE && plan->has_pictures) {
        draw_piece(&berth);
    } else if (berth.piece != NO_PIECE && plan->size.figure_row > 1) {
        draw_kinds(&berth);
    }
    if (!sight->hides_figures) {
        draw_figures(&berth, fitting);
        draw_name(&berth, fitting);
    }
    draw_tags(&berth, fitting);
    /* Colour is never the only sign. */
    picture_write(picture, (Rect){tile.x + tile.width - 1, tile.y + (plan->size.air_rows > PIECE_ROWS), 1, 1},
                  INK_STRONG | paper_of(&berth),
                  set_has(sight->touched, number)   ? "✦"
                  : set_has(sight->counted, number) ? "✓"
                                                    : "");
    if (set_has(sight->cursor, number)) {
        canvas_put_cursor(picture->canvas, tile.x, tile.y);
    }
}
