#include "ui/claim/carrying.h"

#include "galleries/sentences.h"
#include "game/systems/worlds.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    Listing listing;
    int *carried;
    void (*after)(Ui *ui);
} Carrying;

static const View CARRYING_DIALOG;

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 56, TEXT_ROWS = 5, COMPACT_TEXT_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    Listing *listing = &((Carrying *)ui_state(ui, &CARRYING_DIALOG))->listing;
    const int text_rows = ui->compact ? COMPACT_TEXT_ROWS : TEXT_ROWS;
    Rect area = draw_dialog(canvas, body, WIDEST, listing->count + text_rows, "Carry one piece");
    Rect edge = panel_bottom_edge(rect_inset(area, -2, -1));
    draw_button_right(canvas, &edge, K_ENTER, "carry it", true);
    Rect about = rect_cut_bottom(&area, text_rows);
    for (ListRow row = list_begin(canvas, &listing->list, area, listing->count, 1, K_ENTER);
         list_next(&row);) {
        const int piece = listing->ids[row.index];
        Rect line = row.rect;
        draw_span_right(canvas, &line, INK_DIM, " %s", kit->of[piece].improved ? "improved" : "");
        draw_opening(canvas, line, style_color(kit_piece(kit, piece)->colour),
                     kit_piece(kit, piece)->entry.name);
    }
    const Text sentence = piece_sentence(kit, listing_chosen(listing));
    draw_rule(canvas, &about, piece_kinds(kit, listing_chosen(listing)).text);
    for (const char *text = sentence.text; about.height > 0; paragraph_break(text, about.width, &text)) {
        const bool fits = paragraph_height(text, about.width) <= about.height;
        if (fits) {
            draw_paragraph(canvas, &about, INK_TEXT, "%s", text);
            break;
        }
        draw_opening(canvas, rect_cut_top(&about, 1), INK_TEXT, text);
    }
}

static void choose(Ui *ui) {
    Carrying *carrying = ui_state(ui, &CARRYING_DIALOG);
    *carrying->carried = listing_chosen(&carrying->listing);
    ui_close(ui);
    carrying->after(ui);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "carry it", .help = "Carry the chosen piece", .run = choose},
    CHOOSE_ACTION("Choose a piece"),
};

static const View CARRYING_DIALOG = {
    .name = "Carrying",
    .about = "One piece comes through the door with you, improved if it was. A piece that needs this world's "
             "law cannot.",
    .state_size = sizeof(Carrying),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void carrying_choose(Ui *ui, int world, int *carried, void (*after)(Ui *ui)) {
    Carrying *carrying = ui_state(ui, &CARRYING_DIALOG);
    int pieces[MAX_PIECES];
    int count = 0;
    for (int piece = 0; piece < ui->game->rates.kit.catalogue->piece_count; piece++) {
        pieces[count] = piece;
        count += world_takes_piece(ui->game, world, piece);
    }
    listing_fill(&carrying->listing, pieces, count);
    carrying->carried = carried;
    carrying->after = after;
    *carried = NO_PIECE;
    if (count > 0) {
        ui_open(ui, &CARRYING_DIALOG);
    } else {
        after(ui);
    }
}
