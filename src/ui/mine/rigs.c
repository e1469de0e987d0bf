#include "ui/mine/rigs.h"

#include "base/text.h"
#include "game/engine/policy.h"
#include "game/systems/rigs.h"
#include "ui/board/art.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { OWN_WIDTH = 4, COST_WIDTH = 9, GAIN_WIDTH = 8, PAYBACK_WIDTH = 7, WAIT_WIDTH = 6 };

/* A description is left out where it would leave the list fewer rows than this. */
enum { LEAST_LIST_ROWS = 6 };

/* Where there is room, columns stand further apart. Those that compare rigs wait until there are enough. */
typedef struct {
    int gap;
    bool has_gain, has_payback;
    int best;
} Table;

static const char *const LOT_NAMES[LOT_COUNT] = {
    [LOT_ONE] = "×1", [LOT_TEN] = "×10", [LOT_MILESTONE] = "milestone", [LOT_MOST] = "most"};

static int description_rows(const Game *game, int panel_width) {
    int rows = 1;
    for (int rig = 0; rig < game->state.rigs_seen; rig++) {
        rows = int_max(rows, paragraph_height(game->content->rigs[rig].entry.text, panel_width - 4));
    }
    return int_min(rows, 2);
}

/* A new player is not asked to plan ahead before the board has a second gallery. */
static bool looks_ahead(const Game *game) {
    return game->rates.kit.stage.galleries > 1;
}

int rigs_panel_height(const Game *game, int width) {
    return int_min(game->state.rigs_seen + looks_ahead(game), game->content->rig_count) +
           description_rows(game, width) + 3;
}

static void draw_headings(Canvas *canvas, Rect edge, Table table) {
    draw_heading(canvas, &edge, WAIT_WIDTH + table.gap, "wait");
    if (table.has_payback) {
        draw_heading(canvas, &edge, PAYBACK_WIDTH + table.gap, "repays");
    }
    if (table.has_gain) {
        draw_heading(canvas, &edge, GAIN_WIDTH + table.gap, "gain/s");
    }
    draw_heading(canvas, &edge, COST_WIDTH + table.gap, "cost");
    draw_heading(canvas, &edge, OWN_WIDTH + table.gap, "own");
}

static void draw_row(Ui *ui, const ListRow *row, Table table) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RigQuote quote = rig_quote(game, row->index, game->state.settings.lot);
    const bool ready = quote.verdict.allowed;
    const bool barred = !ready && !quote.verdict.too_dear;
    Rect line = row->rect;
    if (ready) {
        Rect place = rect_cut_right(&line, WAIT_WIDTH + table.gap);
        list_button(row, &place, K_ENTER, "buy");
    } else {
        draw_column(canvas, &line, WAIT_WIDTH + table.gap, INK_DIM, barred ? "" : ui_wait(quote.wait).text);
    }
    if (table.has_payback) {
        draw_column(canvas, &line, PAYBACK_WIDTH + table.gap, row->index == table.best ? INK_TITLE : INK_DIM,
                    barred ? "" : ui_wait(quote.payback).text);
    }
    if (table.has_gain) {
        draw_column(canvas, &line, GAIN_WIDTH + table.gap, INK_GOOD,
                    barred ? "" : ui_money(ui, quote.gain).text);
    }
    draw_column(canvas, &line, COST_WIDTH + table.gap, ready ? INK_MONEY : INK_DIM,
                barred ? "no more" : ui_money_price(ui, quote.price).text);
    draw_column(canvas, &line, OWN_WIDTH + table.gap, INK_TEXT,
                text_printf("%d", game->state.rigs[row->index]).text);
    draw_span(canvas, &line, ready ? INK_STRONG : INK_TEXT, "%s", game->content->rigs[row->index].entry.name);
    if (row->index == table.best) {
        draw_span(canvas, &line, INK_TITLE, "%s", line.width >= 7 ? " ★ best" : line.width >= 2 ? " ★" : "★");
    }
}

/* The catalogue has their pieces. */
static void draw_rigs_to_come(Ui *ui, Rect row) {
    enum { FORESEEN = 2 };
    const Game *game = ui->game;
    const int seen = game->state.rigs_seen;
    Text rigs = {""};
    for (int rig = seen; rig < int_min(seen + FORESEEN, game->content->rig_count); rig++) {
        text_add(&rigs, "%s%s", rig == seen ? "To come: " : ", ", game->content->rigs[rig].entry.name);
    }
    if (rigs.text[0] != '\0' && glyph_text_width(rigs.text) + button_width('c', "pieces") < row.width) {
        draw_button_right(&ui->canvas, &row, 'c', "pieces", false);
    }
    draw_opening(&ui->canvas, row, INK_FAINT, rigs.text);
}

/* The number of the rig that gives its next piece, or 0 where it has given all. */
static int next_grant(const Game *game, int rig) {
    const Catalogue *catalogue = game->rates.kit.catalogue;
    const PieceInfo *piece = piece_of_rig(catalogue, rig);
    const int given = piece != NULL ? game->state.galleries.granted[piece - catalogue->pieces] : 0;
    return piece != NULL && given < piece->grant_count ? piece->grants[given] : 0;
}

/* The headings stand on `edge`. */
static void draw_rows(Ui *ui, Rect edge, Rect rect, List *list) {
    const GameState *state = &ui->game->state;
    const int seen = state->rigs_seen;
    const Table table = {.gap = int_clamp((rect.width - 54) / 6, 0, 5),
                         .has_gain = rect.width >= 50,
                         .has_payback = rect.width >= 50 && state->features[FEATURE_LEDGER],
                         .best = seen > 1 ? policy_best_rig(ui->game, state->settings.lot) : NONE};
    draw_headings(&ui->canvas, edge, table);
    for (ListRow row = list_begin(&ui->canvas, list, rect, seen, 1, K_ENTER); list_next(&row);) {
        draw_row(ui, &row, table);
    }
    if (looks_ahead(ui->game)) {
        draw_rigs_to_come(ui, rect_row(rect, seen));
    }
}

static void draw_foot(Ui *ui, Rect edge, int rig) {
    const Game *game = ui->game;
    const Lot lot = game->state.settings.lot;
    const Text size =
        text_printf(lot >= LOT_MILESTONE ? "%s: %d" : "%s", LOT_NAMES[lot], rig_lot_size(game, rig, lot));
    const Text grant = text_printf("· a piece at %d ", next_grant(game, rig));
    draw_button_right(&ui->canvas, &edge, 'b', size.text, false);
    draw_span(&ui->canvas, &edge, INK_INFO, " output ×%s at %d ",
              ui_amount(ui, game_rule(game, TARGET_MILESTONE_FACTOR)).text, rig_next_milestone(game, rig));
    if (next_grant(game, rig) > 0 && glyph_text_width(grant.text) <= edge.width) {
        canvas_on_click(&ui->canvas, draw_span(&ui->canvas, &edge, INK_TITLE, "%s", grant.text), 'c');
    }
}

void draw_rigs_panel(Ui *ui, Rect rect, List *list) {
    const Game *game = ui->game;
    Rect area = draw_panel(&ui->canvas, rect, "Rigs");
    const int rows = description_rows(game, rect.width);
    if (area.height - rows >= int_min(game->state.rigs_seen + looks_ahead(game), LEAST_LIST_ROWS)) {
        Rect description = rect_cut_bottom(&area, rows);
        draw_paragraph(&ui->canvas, &description, INK_DIM, "%s",
                       game->content->rigs[list->chosen].entry.text);
    }
    draw_rows(ui, panel_top_edge(rect), area, list);
    if (looks_ahead(game) || game->state.settings.lot != LOT_ONE) {
        draw_foot(ui, panel_bottom_edge(rect), list->chosen);
    }
}

void draw_rigs_compact(Ui *ui, Rect rect, List *list) {
    Rect edge = rect_inset(rect_row(rect, 0), 1, 0);
    draw_rule(&ui->canvas, &rect, "");
    draw_rows(ui, edge, rect_inset(rect, 1, 0), list);
    draw_button(&ui->canvas, &edge, 'b', LOT_NAMES[ui->game->state.settings.lot], false);
}
