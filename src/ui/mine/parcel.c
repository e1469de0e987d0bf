#include "ui/mine/parcel.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "game/systems/parcels.h"
#include "ui/actions.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/ledger/catalogue.h"
#include "ui/mine/scene.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    List offers;
    bool shows_board;
    void (*after)(Ui *ui, int piece);
} ParcelDialog;

/* An offer in words. */
typedef struct {
    const PieceInfo *piece;
    Label kinds;
    Sentence sentence, before; /* `before` is "" unless it improves a piece */
    bool is_last_chance;
} Card;

static const View PARCEL_DIALOG;

static ParcelDialog *dialog_of(Ui *ui) {
    ParcelDialog *dialog = ui_state(ui, &PARCEL_DIALOG);
    dialog->offers.count = ui->game->state.galleries.parcels.offer_count;
    dialog->offers.chosen = int_clamp(dialog->offers.chosen, 0, dialog->offers.count - 1);
    return dialog;
}

static Card card_of(const Game *game, int index) {
    const ParcelOffer offer = game->state.galleries.parcels.offers[index];
    const Kit *kit = &game->rates.kit;
    Card card = {.piece = kit_piece(kit, offer.piece),
                 .kinds = piece_kinds(kit, offer.piece),
                 .sentence = piece_sentence(kit, offer.piece),
                 .is_last_chance = offer.passes == PASSES_BEFORE_LEAVING - 1};
    if (offer.improves) {
        text_format(card.before.text, sizeof card.before.text, "Until now: %s", card.sentence.text);
        card.sentence = form_sentence(card.piece->improved, kit->of[offer.piece].strength);
        card.kinds = (Label){"improves yours"};
    }
    return card;
}

static int words_height(const Card *card, int width) {
    return paragraph_height(card->piece->entry.name, width) + paragraph_height(card->kinds.text, width) +
           paragraph_height(card->sentence.text, width) +
           (card->before.text[0] != '\0' ? paragraph_height(card->before.text, width) : 0);
}

static void draw_words(Canvas *canvas, Rect *area, const Card *card) {
    const bool airy = area->height > words_height(card, area->width);
    draw_paragraph(canvas, area, style_color(card->piece->colour) | STYLE_BOLD, "%s",
                   card->piece->entry.name);
    draw_paragraph(canvas, area, INK_INFO, "%s", card->kinds.text);
    rect_cut_top(area, airy);
    draw_paragraph(canvas, area, INK_TEXT, "%s", card->sentence.text);
    if (card->before.text[0] != '\0') {
        rect_cut_top(area, area->height > paragraph_height(card->before.text, area->width));
        draw_paragraph(canvas, area, INK_DIM, "%s", card->before.text);
    }
}

static void draw_card(Ui *ui, Rect rect, int index, int picture_rows) {
    Canvas *canvas = &ui->canvas;
    List *offers = &dialog_of(ui)->offers;
    const Card card = card_of(ui->game, index);
    const bool chosen = index == offers->chosen;
    Rect area = draw_panel(canvas, rect, "");
    Rect edge = panel_bottom_edge(rect);
    if (chosen) {
        canvas_restyle(canvas, rect, INK_KEY);
        canvas_put_cursor(canvas, area.x, area.y + picture_rows);
    }
    canvas_add_hotspot(canvas, (Hotspot){rect, K_NONE, &offers->chosen, index});
    rect_cut_top(&area, picture_rows);
    draw_piece_portrait(canvas, (Rect){rect.x + 1, rect.y + 1, rect.width - 2, picture_rows}, card.piece);
    draw_words(canvas, &area, &card);
    draw_centered(canvas, panel_top_edge(rect), INK_WARN, "%s", card.is_last_chance ? " last chance " : "");
    if (chosen) {
        edge = rect_centered(edge, button_width(K_ENTER, "take"), 1);
        draw_button(canvas, &edge, K_ENTER, "take", true);
    }
}

static void draw_cards(Ui *ui, Rect area) {
    enum { MOST_WIDTH = 32, NOTE_ROWS = 2 };
    const List *offers = &dialog_of(ui)->offers;
    const int width = int_min(MOST_WIDTH, area.width / offers->count);
    int rows = 0;
    for (int i = 0; i < offers->count; i++) {
        const Card card = card_of(ui->game, i);
        rows = int_max(rows, words_height(&card, width - 4));
    }
    const int room = area.height - 2 - rows;
    const int picture_rows = room > 2 * PIECE_ROWS + NOTE_ROWS ? 2 * PIECE_ROWS
                             : room >= PIECE_ROWS              ? PIECE_ROWS
                                                               : 0;
    area = rect_centered(area, width * offers->count, rows + picture_rows + 4 + NOTE_ROWS);
    Rect cards = rect_cut_top(&area, rows + picture_rows + 3);
    for (int i = 0; i < offers->count; i++) {
        draw_card(ui, rect_cut_left(&cards, width), i, picture_rows);
    }
    const Card card = card_of(ui->game, offers->chosen);
    area = rect_inset(area, 1, 0);
    draw_word_notes(&ui->canvas, &area, card.piece, card.sentence.text);
    if (paragraph_height(card.piece->entry.text, area.width) <= area.height) {
        draw_paragraph(&ui->canvas, &area, INK_FAINT, "%s", card.piece->entry.text);
    }
}

/* The chosen offer alone, with no frame. */
static void draw_offer(Ui *ui, Rect area) {
    enum { ROOM_FOR_A_PICTURE = 60 };
    Canvas *canvas = &ui->canvas;
    const List *offers = &dialog_of(ui)->offers;
    const Card card = card_of(ui->game, offers->chosen);
    if (area.width >= ROOM_FOR_A_PICTURE && area.height >= PIECE_ROWS) {
        draw_piece_portrait(canvas, rect_cut_left(&area, PIECE_WIDTH + 2), card.piece);
        rect_cut_left(&area, 1);
    }
    Rect line = rect_cut_top(&area, 1);
    canvas_on_click(canvas, draw_span_right(canvas, &line, INK_KEY, " ▸"), K_RIGHT);
    draw_span_right(canvas, &line, INK_DIM, "%d of %d", offers->chosen + 1, offers->count);
    canvas_on_click(canvas, draw_span_right(canvas, &line, INK_KEY, " ◂ "), K_LEFT);
    draw_text(canvas, line, style_color(card.piece->colour) | STYLE_BOLD, "%s", card.piece->entry.name);
    if (area.height > 0) {
        line = rect_cut_top(&area, 1);
        draw_span(canvas, &line, INK_INFO, "%s", card.kinds.text);
        draw_span(canvas, &line, INK_WARN, "%s", card.is_last_chance ? "  last chance" : "");
        draw_paragraph(canvas, &area, INK_TEXT, "%s", card.sentence.text);
    }
    if (card.before.text[0] != '\0' && paragraph_height(card.before.text, area.width) <= area.height) {
        draw_paragraph(canvas, &area, INK_DIM, "%s", card.before.text);
    }
}

static void draw_title(Ui *ui, Rect row) {
    Canvas *canvas = &ui->canvas;
    const int waiting = parcels_waiting(ui->game);
    canvas_fill(canvas, row, U'─', INK_BORDER);
    row = rect_inset(row, 1, 0);
    draw_button_right(canvas, &row, K_ESCAPE, ui->compact ? "later" : "keep it for later", false);
    draw_span(canvas, &row, INK_TITLE, waiting > 1 ? " Parcel 1 of %d " : " A parcel from Odile ", waiting);
    draw_span(canvas, &row, INK_DIM, "%s", ui->compact ? "" : "· take one, for this whole world ");
}

static void draw(Ui *ui, Rect body) {
    enum { OFFER_ROWS = 5 };
    if (!parcel_waits(ui)) {
        return;
    }
    draw_title(ui, rect_cut_top(&body, 1));
    if (dialog_of(ui)->shows_board) {
        const BoardSight sight = scene_sight(ui);
        draw_offer(ui, rect_inset(rect_cut_bottom(&body, ui->compact ? 1 : OFFER_ROWS), 1, 0));
        scene_draw(ui, body, &sight, false);
    } else if (ui->compact) {
        draw_offer(ui, rect_inset(body, 1, 0));
    } else {
        draw_cards(ui, body);
    }
}

static void choose(Ui *ui, int key) {
    list_move(&dialog_of(ui)->offers, key);
}

static ParcelOffer chosen_offer(Ui *ui) {
    return ui->game->state.galleries.parcels.offers[dialog_of(ui)->offers.chosen];
}

static void take(Ui *ui, int key) {
    (void)key;
    const ParcelOffer offer = chosen_offer(ui);
    if (ui_do(ui, (Command){.kind = COMMAND_OPEN_PARCEL, .subject = dialog_of(ui)->offers.chosen})) {
        ui_close(ui);
        dialog_of(ui)->after(ui, offer.piece);
        ui_say(ui, INK_GOOD, "%s is %s, and in your hand.",
               kit_piece(&ui->game->rates.kit, offer.piece)->entry.name,
               offer.improves ? "improved" : "yours");
    }
}

static void glance(Ui *ui, int key) {
    (void)key;
    dialog_of(ui)->shows_board ^= true;
}

static bool shows_board(Ui *ui) {
    return dialog_of(ui)->shows_board;
}

static void open_catalogue(Ui *ui, int key) {
    (void)key;
    catalogue_open(ui, chosen_offer(ui).piece);
}

bool parcel_waits(Ui *ui) {
    return parcels_waiting(ui->game) > 0;
}

void parcel_open(Ui *ui, void (*after)(Ui *ui, int piece)) {
    *dialog_of(ui) = (ParcelDialog){.after = after};
    ui_open(ui, &PARCEL_DIALOG);
}

void draw_parcel_button(Ui *ui, Rect *edge) {
    const Label label = ui_count(ui, parcels_waiting(ui->game), "parcel");
    const char *text = parcels_waiting(ui->game) > 1 ? label.text : "parcel";
    if (parcel_waits(ui) && button_width('p', text) <= edge->width) {
        draw_button_right(&ui->canvas, edge, 'p', text, true);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "take", .help = "Take the chosen offer", .run = take, .spends = true},
    {.key = 'b', .hint = "offers", .help = "Back to the offers", .run = glance, .applies = shows_board},
    {.key = 'b', .hint = "board", .help = "Glance at the board", .run = glance},
    CHOOSE_CARD_ACTIONS("Choose an offer", choose, NULL),
    {.key = 'c', .hint = "catalogue", .help = "Read what else may come", .run = open_catalogue},
    {.key = K_ESCAPE, .hint = "later", .help = "Keep the parcel for later", .run = ui_close_dialog},
};

static const View PARCEL_DIALOG = {
    .name = "Parcel",
    .about = "A parcel gives one of its offers, and keeps for as long as you like. The others are offered "
             "again in "
             "the next, until they have been passed over twice.",
    .state_size = sizeof(ParcelDialog),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
};
