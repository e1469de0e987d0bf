#include "ui/board/desk.h"

#include "base/text.h"
#include "ui/board/arranging.h"
#include "ui/board/art.h"
#include "ui/board/law.h"
#include "ui/board/notes.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <string.h>

/* The berths that are near enough for the form to look at. */
static BitSet reach_of(const PieceForm *form, int berth) {
    BitSet spans =
        form->step.more > 0 || form->step.test != STEP_TEST_NONE ? set_of((int)form->step.census.span) : 0;
    for (int i = 0; i < form->clause_count; i++) {
        spans |= set_of((int)form->clauses[i].span);
    }
    BitSet reach = 0;
    FOR_EACH_IN_SET (span, spans & set_of_first(SPAN_MINE)) {
        reach |= berths_in_span(berth, (Span)span);
    }
    return reach;
}

BoardSight desk_sight(Ui *ui) {
    const Arranging *arranging = arranging_now(ui);
    const Editor *editor = &arranging->editor;
    const BoardLayout preview = editor_preview(editor, arranging->kit, arranging->layout);
    const int piece = editor_chosen(editor, &preview);
    BoardSight sight = board_sight(arranging->kit, &preview);
    if (layout_fault(&preview, arranging->kit) != NULL) {
        sight.run.haul = board_run(arranging->kit, arranging->layout, NULL);
    }
    sight.look = arranging->look;
    sight.is_arranged = true;
    sight.cursor = editor->in_tray ? 0 : set_of(editor->berth);
    sight.held = editor_hovered(editor, arranging->kit);
    sight.marked = editor->holds_group ? 0 : editor->marked;
    if (piece != NO_PIECE && !editor->in_tray && editor->marked == 0) {
        const Layer layer = kit_piece(sight.kit, piece)->layer;
        const BerthReport *report = &sight.run.berths[editor->berth];
        sight.reach = reach_of(kit_form(sight.kit, piece), editor->berth);
        sight.touched = report->affects[layer] & ~sight.cursor;
        sight.counted = layer == LAYER_PIECE ? report->counts & ~sight.cursor : 0;
    }
    return sight;
}

void desk_take_clicks(Ui *ui, const BoardPlan *plan) {
    arranging_now(ui)->showed_pictures = plan_has_pictures(plan);
    board_on_click(&ui->canvas, plan, &arranging_now(ui)->clicked, K_ENTER);
}

static Label spare_label(const Arranging *arranging, int piece) {
    const int count = layout_spare_count(arranging->layout, arranging->kit, piece);
    const char *name = kit_piece(arranging->kit, piece)->short_name;
    Label label;
    text_format(label.text, sizeof label.text, count > 1 ? "%s(%d)" : "%s", name, count);
    return label;
}

static int spare_width(const Arranging *arranging, int piece, Rect tray) {
    return int_max(glyph_text_width(spare_label(arranging, piece).text), tray.height > 1 ? PIECE_WIDTH : 0) +
           2;
}

static void draw_spare(Ui *ui, Arranging *arranging, Rect rect, int piece) {
    const Editor *editor = &arranging->editor;
    const PieceInfo *info = kit_piece(arranging->kit, piece);
    const bool held = editor->held == piece && editor->from == THE_TRAY;
    const bool chosen = editor->in_tray && editor->spare == piece && !editor_holds(editor);
    canvas_add_hotspot(&ui->canvas, (Hotspot){rect, K_ENTER, &arranging->clicked, MAX_BERTHS + piece});
    const Rect name = rect_cut_bottom(&rect, 1);
    if (rect.height > 0) {
        draw_piece_portrait(&ui->canvas, rect, info);
    }
    draw_centered(&ui->canvas, name,
                  held     ? INK_ACTIVE
                  : chosen ? INK_BUTTON
                           : style_color(info->colour),
                  held || chosen ? "[%s]" : "%s", spare_label(arranging, piece).text);
    if (chosen) {
        canvas_put_cursor(&ui->canvas, name.x, name.y);
    }
}

/* It shows the page of spares that has the chosen one. A click on an arrow takes the nearest one beyond it.
 */
static void draw_tray(Ui *ui, Arranging *arranging, Rect tray) {
    enum { ARROW_WIDTH = 4 };
    Canvas *canvas = &ui->canvas;
    const Editor *editor = &arranging->editor;
    const int last_row = tray.height - 1;
    int spares[MAX_PIECES];
    const int count = layout_spares(arranging->layout, arranging->kit, spares);
    const Rect heading = rect_row(rect_cut_left(&tray, ui->compact ? 0 : 7), last_row);
    draw_text(canvas, heading, INK_TITLE, "%s", ui->compact ? "" : "Spares");
    if (count == 0 || (editor->in_tray && editor_holds(editor))) {
        draw_text(canvas, rect_row(tray, last_row), editor->in_tray ? INK_ACTIVE : INK_FAINT, "%s",
                  editor->in_tray ? " Enter leaves it among the spares "
                  : ui->compact   ? "No spares."
                                  : " none");
        return;
    }
    const Rect more = rect_row(rect_cut_right(&tray, ARROW_WIDTH), last_row);
    int first = 0;
    int end = 0;
    for (int used = 0; end < count; used += spare_width(arranging, spares[end++], tray)) {
        if (end > first && used + spare_width(arranging, spares[end], tray) > tray.width) {
            if (spares[end] > editor->spare) {
                break;
            }
            first = end;
            used = 0;
        }
    }
    for (int i = first; i < end; i++) {
        draw_spare(ui, arranging, rect_cut_left(&tray, spare_width(arranging, spares[i], tray)), spares[i]);
    }
    if (end - first < count) {
        draw_right(canvas, more, INK_KEY, "+%d", count - (end - first));
        canvas_add_hotspot(canvas,
                           (Hotspot){more, K_ENTER, &arranging->clicked, MAX_BERTHS + spares[end % count]});
    }
}

static void draw_change(Ui *ui, const Arranging *arranging, Rect *line, double haul) {
    const double before = board_run(arranging->kit, arranging->layout, NULL);
    const Style ink = (haul > before ? INK_GOOD : haul < before ? INK_BAD : INK_DIM) | STYLE_BOLD;
    if (!editor_holds(&arranging->editor)) {
        return;
    }
    if (haul == before) {
        draw_span_right(&ui->canvas, line, ink, ui->compact ? " same" : " haul unchanged");
    } else if (ui->compact) {
        draw_span_right(&ui->canvas, line, ink, haul > before ? " ▲ more" : " ▼ less");
    } else {
        draw_span_right(&ui->canvas, line, ink, " %s haul %s, from %s", haul > before ? "▲" : "▼",
                        load_label(haul).text, load_label(before).text);
    }
}

static void draw_fitting_under(Ui *ui, Rect *area, const BoardSight *sight, int berth) {
    const int fitting = sight->layout.at[LAYER_FITTING][berth];
    if (fitting == NO_PIECE) {
        return;
    }
    Style ink;
    const Text note = note_on_berth(&sight->run, berth, LAYER_FITTING, &ink);
    char text[2 * sizeof note];
    text_format(text, sizeof text, "%s, under it: %s", kit_piece(sight->kit, fitting)->entry.name,
                ink == INK_BAD ? note.text : piece_sentence(sight->kit, fitting).text);
    const Rect before = *area;
    draw_if_it_fits(&ui->canvas, area, ink, text);
    canvas_on_click(&ui->canvas, (Rect){before.x, before.y, before.width, area->y - before.y}, 'f');
}

/* As many of its sentences as fit. */
static void draw_law_note(Canvas *canvas, Rect *area, const BoardSight *sight, int berth) {
    Text note = law_note(sight, berth);
    for (size_t end = strlen(note.text); end > 0; end--) {
        if (note.text[end - 1] == '.' && (note.text[end] == ' ' || note.text[end] == '\0')) {
            note.text[end] = '\0';
            if (paragraph_height(note.text, area->width) <= area->height) {
                draw_paragraph(canvas, area, INK_TITLE, "%s", note.text);
                return;
            }
        }
    }
}

/* A piece that stops its neighbour lowers the haul for a reason that is not in its own berth. */
static void draw_idle_neighbour(Canvas *canvas, Rect *area, const BoardSight *sight, int berth) {
    const BitSet idle = sight->run.is[THING_IDLE] & berths_beside(set_of(berth));
    const int other = set_next(idle, 0);
    if (idle != 0 && sight->layout.at[LAYER_PIECE][other] != NO_PIECE) {
        Text note;
        text_format(note.text, sizeof note.text, "The %s beside it: %s",
                    kit_piece(sight->kit, sight->layout.at[LAYER_PIECE][other])->short_name,
                    IDLE_WORDS[sight->run.berths[other].idle[LAYER_PIECE]].reason);
        draw_if_it_fits(canvas, area, INK_BAD, note.text);
    }
}

/* The name shares a row with the note on its berth, where they fit. */
static void draw_piece_notes(Ui *ui, const Arranging *arranging, Rect area, const BoardSight *sight) {
    Canvas *canvas = &ui->canvas;
    const Editor *editor = &arranging->editor;
    const int piece = editor_chosen(editor, &sight->layout);
    const PieceInfo *info = kit_piece(sight->kit, piece);
    const Text sentence = piece_sentence(sight->kit, piece);
    const char *fault = layout_fault(&sight->layout, sight->kit);
    const bool is_wet = !editor->in_tray && set_has(sight->run.is[THING_WET], editor->berth);
    Style ink = INK_BAD;
    Text note = editor->in_tray || fault != NULL
                    ? (Text){""}
                    : note_on_berth(&sight->run, editor->berth, info->layer, &ink);
    text_append(note.text, sizeof note.text, "%s", fault != NULL ? fault : "");
    Rect line = rect_cut_top(&area, 1);
    draw_change(ui, arranging, &line, sight->run.haul);
    draw_span(canvas, &line, style_color(info->colour) | STYLE_BOLD, "%s",
              ui->compact ? info->short_name : info->entry.name);
    char kinds[96];
    text_format(kinds, sizeof kinds, " (%s%s%s) ",
                sight->kit->of[piece].improved && !ui->compact ? "improved " : "",
                piece_kinds(sight->kit, piece).text, is_wet ? ", wet" : "");
    draw_span(canvas, &line, INK_DIM, "%s", glyph_text_width(kinds) <= line.width ? kinds : " ");
    const bool shares = glyph_text_width(note.text) <= line.width;
    draw_text(canvas, line, ink, "%s", shares ? note.text : "");
    draw_if_it_fits(canvas, &area, ink, shares ? "" : note.text);
    if (paragraph_height(sentence.text, area.width) <= area.height) {
        draw_paragraph(canvas, &area, INK_TEXT, "%s", sentence.text);
    } else {
        /* The catalogue has the rest. */
        for (const char *text = sentence.text; area.height > 0; paragraph_break(text, area.width, &text)) {
            draw_opening(canvas, rect_cut_top(&area, 1), INK_TEXT, text);
        }
    }
    if (sight->held != 0) {
        draw_idle_neighbour(canvas, &area, sight, editor->berth);
    }
    if (!editor->in_tray) {
        draw_law_note(canvas, &area, sight, editor->berth);
    }
    if (info->layer == LAYER_PIECE && !editor->in_tray) {
        draw_fitting_under(ui, &area, sight, editor->berth);
    }
    draw_word_notes(canvas, &area, info, sentence.text);
    draw_if_it_fits(canvas, &area, INK_FAINT, info->entry.text);
}

static void draw_notes(Ui *ui, const Arranging *arranging, Rect area, const BoardSight *sight) {
    Canvas *canvas = &ui->canvas;
    const Editor *editor = &arranging->editor;
    const double load = sight->run.berths[editor->berth].load_in;
    if (editor->marked == 0 && editor_chosen(editor, &sight->layout) != NO_PIECE) {
        draw_piece_notes(ui, arranging, area, sight);
        return;
    }
    Rect line = rect_cut_top(&area, 1);
    draw_change(ui, arranging, &line, sight->run.haul);
    if (editor->marked != 0) {
        draw_text(canvas, line, INK_STRONG, "%s %s", ui_count(ui, set_size(editor->marked), "berth").text,
                  editor->holds_group ? "in hand" : "marked");
        draw_if_it_fits(canvas, &area, INK_TEXT,
                        editor->holds_group
                            ? "Arrows slide them, fittings and all. w widens the group."
                            : "m marks more, Enter picks them up, and w takes a whole column.");
    } else {
        draw_text(canvas, line, INK_STRONG, "An empty%s berth",
                  set_has(sight->run.is[THING_WET], editor->berth) ? ", wet" : "");
        draw_text(canvas, rect_cut_top(&area, 1), INK_DIM,
                  load > 0 ? "A cart passes with a load of %s." : "No cart passes here.",
                  load_label(load).text);
        draw_law_note(canvas, &area, sight, editor->berth);
    }
}

/* It stands in place of the sentences, whose words a new player has not met. */
static void draw_lesson(Ui *ui, const Arranging *arranging, Rect area, const BoardSight *sight,
                        const char *lesson) {
    draw_paragraph(&ui->canvas, &area, INK_TITLE, "%s", lesson);
    if (area.height > 0) {
        draw_change(ui, arranging, &area, sight->run.haul);
    }
}

void desk_draw(Ui *ui, Rect *body, int frame_rows, const BoardSight *sight, const char *lesson) {
    enum { NOTE_ROWS = 4, ROOMY_NOTE_ROWS = 5, NAMED_GALLERY_ROWS = PIECE_ROWS + 3 };
    Arranging *arranging = arranging_now(ui);
    const int galleries = sight->kit->stage.galleries;
    const int spare_rows = body->height - frame_rows - NOTE_ROWS - 1 - galleries * NAMED_GALLERY_ROWS;
    const int note_rows = spare_rows > PIECE_ROWS ? ROOMY_NOTE_ROWS : NOTE_ROWS;
    Rect notes = rect_inset(rect_cut_bottom(body, note_rows), 1, 0);
    draw_tray(ui, arranging,
              rect_inset(rect_cut_bottom(body, spare_rows >= PIECE_ROWS ? PIECE_ROWS + 1 : 1), 1, 0));
    const BoardPlan plan =
        board_plan(&sight->kit->stage, (Rect){0, 0, body->width, body->height - frame_rows}, sight->look);
    if (lesson != NULL) {
        draw_lesson(ui, arranging, notes, sight, lesson);
        return;
    }
    const int piece = editor_chosen(&arranging->editor, &sight->layout);
    /* A chart has no picture of the piece, so the notes have one where its sentence leaves room. */
    if (!ui->compact && !plan_has_pictures(&plan) && piece != NO_PIECE &&
        paragraph_height(piece_sentence(sight->kit, piece).text, notes.width - PIECE_WIDTH - 1) <
            PIECE_ROWS) {
        const Rect portrait = rect_cut_left(&notes, PIECE_WIDTH + 1);
        draw_piece_portrait(&ui->canvas, (Rect){portrait.x, portrait.y, PIECE_WIDTH, PIECE_ROWS},
                            kit_piece(sight->kit, piece));
    }
    draw_notes(ui, arranging, notes, sight);
}
