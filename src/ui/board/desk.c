#include "ui/board/desk.h"

#include "ui/board/arranging.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

BoardSight desk_sight(Ui *ui) {
    const Editor *editor = &arranging_now(ui)->editor;
    const BoardLayout preview = editor_preview(editor);
    const int piece = editor_chosen(editor);
    BoardSight sight = board_sight(editor->kit, &preview);
    if (layout_fault(&preview, editor->kit) != NULL) {
        sight.run.haul = board_run(editor->kit, editor->layout, NULL);
    }
    sight.look = arranging_now(ui)->look;
    sight.is_arranged = true;
    sight.cursor = editor->in_tray ? 0 : set_of(editor->berth);
    sight.held = editor_hovered(editor);
    if (piece != NO_PIECE && !editor->in_tray) {
        const Layer layer = kit_piece(sight.kit, piece)->layer;
        const BerthReport *report = &sight.run.berths[editor->berth];
        sight.touched = report->affects[layer] & ~sight.cursor;
        sight.counted = layer == LAYER_PIECE ? report->counts & ~sight.cursor : 0;
    }
    return sight;
}

void desk_take_clicks(Ui *ui, const BoardPlan *plan) {
    arranging_now(ui)->showed_pictures = plan->has_pictures;
    board_on_click(&ui->canvas, plan, &arranging_now(ui)->clicked, K_ENTER);
}

static Text spare_label(const Editor *editor, int piece) {
    const int count = layout_spare_count(editor->layout, editor->kit, piece);
    return text_printf(count > 1 ? "%s(%d)" : "%s", kit_piece(editor->kit, piece)->short_name, count);
}

static int spare_width(const Editor *editor, int piece, Rect tray) {
    return int_max(glyph_text_width(spare_label(editor, piece).text), tray.height > 1 ? PIECE_WIDTH : 0) + 2;
}

static void draw_spare(Canvas *canvas, const Editor *editor, Rect rect, int piece) {
    const PieceInfo *info = kit_piece(editor->kit, piece);
    const bool held = editor->held == piece && editor->from == THE_TRAY;
    const bool chosen = editor->in_tray && editor->spare == piece;
    const Rect name = rect_cut_bottom(&rect, 1);
    draw_piece_portrait(canvas, rect, info);
    draw_centered(canvas, name,
                  held     ? INK_ACTIVE
                  : chosen ? INK_BUTTON
                           : style_color(info->colour),
                  held || chosen ? "[%s]" : "%s", spare_label(editor, piece).text);
    if (chosen) {
        canvas_put_cursor(canvas, name.x, name.y);
    }
}

/* It shows the page of spares that has the chosen one. A click on the count of the rest takes the next. */
static void draw_tray(Ui *ui, Arranging *arranging, Rect tray) {
    enum { HEADING_WIDTH = 7, COUNT_WIDTH = 4 };
    Canvas *canvas = &ui->canvas;
    const Editor *editor = &arranging->editor;
    int spares[MAX_PIECES];
    const int count = layout_spares(editor->layout, editor->kit, spares);
    if (count == 0) {
        draw_text(canvas, rect_row(tray, tray.height - 1), INK_FAINT, "No spares.");
        return;
    }
    if (!ui->compact) {
        draw_text(canvas, rect_row(rect_cut_left(&tray, HEADING_WIDTH), tray.height - 1), INK_TITLE,
                  "Spares");
    }
    const Rect more = rect_row(rect_cut_right(&tray, COUNT_WIDTH), tray.height - 1);
    int first = 0;
    int end = 0;
    for (int used = 0; end < count; used += spare_width(editor, spares[end++], tray)) {
        if (end > first && used + spare_width(editor, spares[end], tray) > tray.width) {
            if (spares[end] > editor->spare) {
                break;
            }
            first = end;
            used = 0;
        }
    }
    for (int i = first; i < end; i++) {
        const Rect place = rect_cut_left(&tray, spare_width(editor, spares[i], tray));
        draw_spare(canvas, editor, place, spares[i]);
        canvas_add_hotspot(canvas, (Hotspot){place, K_ENTER, &arranging->clicked, MAX_BERTHS + spares[i]});
    }
    if (end - first < count) {
        draw_right(canvas, more, INK_KEY, "+%d", count - (end - first));
        canvas_add_hotspot(canvas,
                           (Hotspot){more, K_ENTER, &arranging->clicked, MAX_BERTHS + spares[end % count]});
    }
}

/* Takes a row off `*area`, writes on its right what the move in hand would do, and returns the rest of it.
 * The compact view leaves the new haul to its title, so that the piece's kinds still fit. */
static Rect draw_change(Ui *ui, const Editor *editor, Rect *area, double haul) {
    const double before = board_run(editor->kit, editor->layout, NULL);
    Rect line = rect_cut_top(area, 1);
    if (editor_holds(editor) && haul == before) {
        draw_span_right(&ui->canvas, &line, INK_DIM | STYLE_BOLD, " haul unchanged");
    } else if (editor_holds(editor)) {
        draw_span_right(&ui->canvas, &line, (haul > before ? INK_GOOD : INK_BAD) | STYLE_BOLD,
                        " %s %sfrom %s", haul > before ? "▲" : "▼",
                        ui->compact ? "" : text_printf("haul %s, ", load_label(haul).text).text,
                        load_label(before).text);
    }
    return line;
}

/* A piece that stops its neighbour lowers the haul for a reason that is not in its own berth. */
static void draw_idle_neighbour(Canvas *canvas, Rect *area, const BoardSight *sight, int berth) {
    const int other = set_next(sight->run.is[THING_IDLE] & berths_beside(set_of(berth)) &
                                   layout_filled(&sight->layout, LAYER_PIECE),
                               0);
    if (sight->held != 0 && other < MAX_BERTHS) {
        const Text note = text_printf("The %s beside it: %s",
                                      kit_piece(sight->kit, sight->layout.at[LAYER_PIECE][other])->short_name,
                                      IDLE_WORDS[sight->run.berths[other].idle[LAYER_PIECE]].reason);
        draw_if_it_fits(canvas, area, INK_BAD, note.text);
    }
}

static void draw_fitting_under(Canvas *canvas, Rect *area, const BoardSight *sight, int berth) {
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    const Idleness idle = sight->run.berths[berth].idle[LAYER_FITTING];
    Rect rows = *area;
    const Text note =
        text_printf("%s, under it: %s", kit_piece(sight->kit, fitting)->entry.name,
                    idle != IDLE_NOT ? IDLE_WORDS[idle].reason : piece_sentence(sight->kit, fitting).text);
    draw_if_it_fits(canvas, area, idle != IDLE_NOT ? INK_BAD : INK_INFO, note.text);
    rows.height -= area->height;
    canvas_on_click(canvas, rows, 'f');
}

/* The name shares `line` with what the piece does in its berth, where they fit. The rest follows in order of
 * importance, as far as there is room. */
static void draw_piece_notes(Ui *ui, const Editor *editor, Rect line, Rect area, const BoardSight *sight) {
    Canvas *canvas = &ui->canvas;
    const int piece = editor_chosen(editor);
    const int berth = editor->berth;
    const PieceInfo *info = kit_piece(sight->kit, piece);
    const Text sentence = piece_sentence(sight->kit, piece);
    const Text kinds = text_printf(
        " (%s%s%s) ", sight->kit->of[piece].improved && !ui->compact ? "improved " : "",
        piece_kinds(sight->kit, piece).text, (sight->run.is[THING_WET] & sight->cursor) != 0 ? ", wet" : "");
    const char *fault = layout_fault(&sight->layout, sight->kit);
    Style ink = INK_BAD;
    const Text note = editor->in_tray ? (Text){""}
                      : fault != NULL ? text_printf("%s", fault)
                                      : note_on_berth(&sight->run, berth, info->layer, &ink);
    draw_span(canvas, &line, style_color(info->colour) | STYLE_BOLD, "%s",
              ui->compact ? info->short_name : info->entry.name);
    draw_span(canvas, &line, INK_DIM, "%s", glyph_text_width(kinds.text) <= line.width ? kinds.text : " ");
    draw_if_it_fits(canvas, glyph_text_width(note.text) <= line.width ? &line : &area, ink, note.text);
    if (paragraph_height(sentence.text, area.width) <= area.height) {
        draw_paragraph(canvas, &area, INK_TEXT, "%s", sentence.text);
    } else {
        /* The catalogue has the rest. */
        for (const char *text = sentence.text; area.height > 0; paragraph_break(text, area.width, &text)) {
            draw_opening(canvas, rect_cut_top(&area, 1), INK_TEXT, text);
        }
    }
    if (!editor->in_tray) {
        draw_idle_neighbour(canvas, &area, sight, berth);
        draw_law_notes(canvas, &area, sight, berth);
        if (info->layer == LAYER_PIECE && sight->layout.at[LAYER_FITTING][berth] != NO_PIECE) {
            draw_fitting_under(canvas, &area, sight, berth);
        }
    }
    draw_word_notes(canvas, &area, info, sentence.text);
    draw_if_it_fits(canvas, &area, INK_FAINT, info->entry.text);
}

/* Where the tray has no pictures, the notes have one of the chosen piece, if its sentence leaves room. */
static void draw_notes(Ui *ui, const Editor *editor, Rect area, const BoardSight *sight, bool with_portrait) {
    Canvas *canvas = &ui->canvas;
    const int piece = editor_chosen(editor);
    if (with_portrait && piece != NO_PIECE &&
        paragraph_height(piece_sentence(sight->kit, piece).text, area.width - PIECE_WIDTH - 1) < PIECE_ROWS) {
        draw_piece_portrait(canvas, (Rect){area.x, area.y, PIECE_WIDTH, PIECE_ROWS},
                            kit_piece(sight->kit, piece));
        rect_cut_left(&area, PIECE_WIDTH + 1);
    }
    const Rect line = draw_change(ui, editor, &area, sight->run.haul);
    if (piece != NO_PIECE) {
        draw_piece_notes(ui, editor, line, area, sight);
    } else if (editor->group != 0) {
        draw_text(canvas, line, INK_STRONG, "%s", ui_count(ui, set_size(editor->group), "berth").text);
        draw_if_it_fits(canvas, &area, INK_TEXT, "Arrows slide them, fittings and all. w widens the group.");
    } else {
        const double load = sight->run.berths[editor->berth].load_in;
        draw_text(canvas, line, INK_STRONG, "An empty%s berth",
                  set_has(sight->run.is[THING_WET], editor->berth) ? ", wet" : "");
        draw_paragraph(canvas, &area, INK_DIM,
                       load > 0 ? "A cart passes with a load of %s." : "No cart passes here.",
                       load_label(load).text);
        draw_law_notes(canvas, &area, sight, editor->berth);
    }
}

/* Rows that a board with whole pictures leaves over go to pictures in the tray, and then to the notes. */
void desk_draw(Ui *ui, Rect *body, const BoardSight *sight, const char *lesson) {
    enum { NOTE_ROWS = 4, FRAME_AND_TRAY_ROWS = 3, WHOLE_GALLERY_ROWS = PIECE_ROWS + 3 };
    Arranging *arranging = arranging_now(ui);
    const int left_over =
        body->height - NOTE_ROWS - FRAME_AND_TRAY_ROWS - sight->kit->stage.galleries * WHOLE_GALLERY_ROWS;
    const bool roomy = left_over >= PIECE_ROWS;
    Rect notes = rect_inset(rect_cut_bottom(body, NOTE_ROWS + (left_over > PIECE_ROWS)), 1, 0);
    draw_tray(ui, arranging, rect_inset(rect_cut_bottom(body, 1 + roomy * PIECE_ROWS), 1, 0));
    if (lesson[0] == '\0') {
        draw_notes(ui, &arranging->editor, notes, sight, !roomy && !ui->compact);
    } else {
        draw_paragraph(&ui->canvas, &notes, INK_TITLE, "%s", lesson);
        draw_change(ui, &arranging->editor, &notes, sight->run.haul);
    }
}
