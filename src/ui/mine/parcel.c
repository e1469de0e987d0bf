#include "ui/mine/parcel.h"

#include "game/systems/parcels.h"
#include "ui/actions.h"
#include "ui/board/arranging.h"
#include "ui/board/art.h"
#include "ui/board/desk.h"
#include "ui/board/notes.h"
#include "ui/ledger/catalogue.h"
#include "ui/mine/scene.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    List offers;
    OfferTaken *after;
    Kit trial_kit;
    BoardLayout trial_layout;
} ParcelDialog;

/* An offer in words. */
typedef struct {
    const PieceInfo *piece;
    Label kinds;
    Text sentence, before; /* `before` is "" unless it improves a piece */
    bool is_last_chance;
} Card;

enum { TAKE_KEY = 'y' };

static const View PARCEL_DIALOG, TRIAL_DIALOG;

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
        card.before = text_printf("Until now: %s", card.sentence.text);
        card.sentence = form_sentence(card.piece->improved, kit->of[offer.piece].strength);
        card.kinds = (Label){"improves yours"};
    }
    return card;
}

static void draw_card(Ui *ui, Rect rect, int index, int picture_rows) {
    Canvas *canvas = &ui->canvas;
    List *offers = &dialog_of(ui)->offers;
    const Card card = card_of(ui->game, index);
    Rect area = draw_panel(canvas, rect, "");
    canvas_add_hotspot(canvas, (Hotspot){rect, K_NONE, &offers->chosen, index});
    if (index == offers->chosen) {
        Rect edge = rect_centered(panel_bottom_edge(rect), button_width(K_ENTER, "try it"), 1);
        canvas_restyle(canvas, rect, INK_KEY);
        canvas_put_cursor(canvas, area.x, area.y + picture_rows);
        draw_button(canvas, &edge, K_ENTER, "try it", true);
    }
    draw_piece_portrait(canvas, rect_inset(rect_cut_top(&area, picture_rows), -1, 0), card.piece);
    draw_paragraph(canvas, &area, style_color(card.piece->colour) | STYLE_BOLD, "%s", card.piece->entry.name);
    draw_paragraph(canvas, &area, INK_INFO, "%s", card.kinds.text);
    draw_paragraph(canvas, &area, INK_TEXT, "%s", card.sentence.text);
    draw_centered(canvas, panel_top_edge(rect), INK_WARN, "%s", card.is_last_chance ? " last chance " : "");
}

/* The board has the rows that the cards leave, and at least one for each gallery. */
static void draw_cards(Ui *ui, Rect area) {
    enum { MOST_WIDTH = 32, NOTE_ROWS = 2, ROOMY_GALLERY_ROWS = 5 };
    const List *offers = &dialog_of(ui)->offers;
    const int galleries = ui->game->rates.kit.stage.galleries;
    const int width = int_min(MOST_WIDTH, area.width / offers->count);
    int rows = 0;
    for (int i = 0; i < offers->count; i++) {
        const Card card = card_of(ui->game, i);
        const Text words =
            text_printf("%s\n%s\n%s", card.piece->entry.name, card.kinds.text, card.sentence.text);
        rows = int_max(rows, 2 + paragraph_height(words.text, width - 4));
    }
    const int room = area.height - rows - NOTE_ROWS;
    const int picture_rows = room >= 2 * PIECE_ROWS + galleries * ROOMY_GALLERY_ROWS ? 2 * PIECE_ROWS
                             : room >= PIECE_ROWS + galleries                        ? PIECE_ROWS
                                                                                     : 0;
    Rect cards = rect_cut_top(&area, rows + picture_rows);
    cards = rect_centered(cards, width * offers->count, cards.height);
    Rect notes = {cards.x + 1, rect_cut_top(&area, NOTE_ROWS).y, cards.width - 2, NOTE_ROWS};
    for (int i = 0; i < offers->count; i++) {
        draw_card(ui, rect_cut_left(&cards, width), i, picture_rows);
    }
    const Card card = card_of(ui->game, offers->chosen);
    draw_if_it_fits(&ui->canvas, &notes, INK_DIM, card.before.text);
    draw_word_notes(&ui->canvas, &notes, card.piece, card.sentence.text);
    draw_if_it_fits(&ui->canvas, &notes, INK_FAINT, card.piece->entry.text);
    if (area.height >= galleries) {
        BoardSight sight = scene_sight(ui);
        sight.look = LOOK_COMPLETE;
        scene_draw(ui, area, &sight, false);
    }
}

/* The chosen offer alone, with no frame. */
static void draw_offer(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    const List *offers = &dialog_of(ui)->offers;
    const Card card = card_of(ui->game, offers->chosen);
    Rect line = rect_cut_top(&area, 1);
    canvas_on_click(canvas, draw_span_right(canvas, &line, INK_KEY, " ▸"), K_RIGHT);
    draw_span_right(canvas, &line, INK_DIM, "%d of %d", offers->chosen + 1, offers->count);
    canvas_on_click(canvas, draw_span_right(canvas, &line, INK_KEY, " ◂ "), K_LEFT);
    draw_text(canvas, line, style_color(card.piece->colour) | STYLE_BOLD, "%s", card.piece->entry.name);
    line = rect_cut_top(&area, 1);
    draw_span(canvas, &line, INK_INFO, "%s", card.kinds.text);
    draw_span(canvas, &line, INK_WARN, "%s", card.is_last_chance ? "  last chance" : "");
    draw_paragraph(canvas, &area, INK_TEXT, "%s", card.sentence.text);
    draw_if_it_fits(canvas, &area, INK_DIM, card.before.text);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const int waiting = parcels_waiting(ui->game);
    if (waiting <= 0) {
        return;
    }
    Rect title = rect_inset(rect_row(body, 0), 1, 0);
    draw_rule(canvas, &body, "");
    draw_button_right(canvas, &title, K_ESCAPE, ui->compact ? "later" : "keep it for later", false);
    draw_span(canvas, &title, INK_TITLE, waiting > 1 ? " Parcel 1 of %d " : " A parcel from Odile ", waiting);
    if (ui->compact) {
        draw_offer(ui, rect_inset(body, 1, 0));
    } else {
        draw_span(canvas, &title, INK_DIM, "· take one, for this whole world ");
        draw_cards(ui, body);
    }
}

static ParcelOffer chosen_offer(Ui *ui) {
    return ui->game->state.galleries.parcels.offers[dialog_of(ui)->offers.chosen];
}

static void take(Ui *ui) {
    const ParcelOffer offer = chosen_offer(ui);
    const BoardLayout tried =
        ui_top_view(ui) == &TRIAL_DIALOG ? desk_sight(ui).layout : ui->game->state.galleries.layout;
    if (ui_do(ui, (Command){.kind = COMMAND_OPEN_PARCEL, .subject = dialog_of(ui)->offers.chosen})) {
        ui_show(ui, PAGE_MINE);
        dialog_of(ui)->after(ui, offer.piece, &tried);
    }
}

static void lay_out_trial(Ui *ui, const BoardLayout *layout) {
    dialog_of(ui)->trial_layout = *layout;
}

static void try_offer(Ui *ui) {
    ParcelDialog *dialog = dialog_of(ui);
    const ParcelOffer offer = chosen_offer(ui);
    Holding *holding = &dialog->trial_kit.of[offer.piece];
    dialog->trial_kit = ui->game->rates.kit;
    dialog->trial_layout = ui->game->state.galleries.layout;
    holding->improved |= offer.improves;
    holding->count = (int16_t)(holding->count + !offer.improves);
    editor_fetch(arranging_begin(ui, &dialog->trial_kit, &dialog->trial_layout, lay_out_trial, NONE),
                 offer.piece);
    ui_open(ui, &TRIAL_DIALOG);
}

static void end_trial(Ui *ui) {
    ui->message.until = 0; /* it was about the copy */
    ui_close(ui);
}

static void try_next_offer(Ui *ui) {
    List *offers = &dialog_of(ui)->offers;
    offers->chosen = (offers->chosen + 1) % offers->count;
    try_offer(ui);
}

static void draw_trial(Ui *ui, Rect body) {
    const BoardSight sight = desk_sight(ui);
    Rect foot = scene_draw_desk(ui, body, &sight, "").foot;
    draw_button_right(&ui->canvas, &foot, TAKE_KEY, "take it", true);
    if (!ui->compact) {
        draw_button_right(&ui->canvas, &foot, 'p', "next offer", false);
        const double real = ui->game->rates.haul;
        draw_span(&ui->canvas, &foot, sight.run.haul < real ? INK_BAD : INK_TITLE,
                  " Only a trial: %s, against your real %s ", load_label(sight.run.haul).text,
                  load_label(real).text);
    }
}

static void open_catalogue(Ui *ui) {
    catalogue_open(ui, chosen_offer(ui).piece);
}

bool parcel_waits(Ui *ui) {
    return parcels_waiting(ui->game) > 0;
}

void parcel_open(Ui *ui, OfferTaken *after) {
    *dialog_of(ui) =
        (ParcelDialog){.offers.count = ui->game->state.galleries.parcels.offer_count, .after = after};
    ui_open(ui, &PARCEL_DIALOG);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "try it",
     .help = "Try the chosen offer on a copy of the board",
     .run = try_offer},
    {.key = TAKE_KEY, .hint = "take", .help = "Take the chosen offer", .run = take, .spends = true},
    CHOOSE_CARD_ACTIONS("Choose an offer", ui_move_in_list, NULL),
    {.key = 'c', .hint = "catalogue", .help = "Read what else may come", .run = open_catalogue},
    {.key = K_ESCAPE, .hint = "later", .help = "Keep the parcel for later", .run = ui_close},
};

static const View PARCEL_DIALOG = {
    .name = "Parcel",
    .about = "A parcel gives one of its offers, and keeps for as long as you like. The others are offered "
             "again in the next, until they have been passed over twice.",
    .state_size = sizeof(ParcelDialog),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
};

static const Action TRIAL_ACTIONS[] = {
    {.key = TAKE_KEY,
     .hint = "take",
     .help = "Take this offer, with the board as it is here",
     .run = take,
     .spends = true},
    {.key = 'p', .hint = "next offer", .help = "Try the next offer instead", .run = try_next_offer},
    ARRANGING_ACTIONS,
    {.key = K_ESCAPE, .help = "Back to the offers", .run = end_trial},
};

static const View TRIAL_DIALOG = {
    .name = "Trying an offer",
    .about = "This is a copy of your board. Nothing changes until you take the offer.",
    VIEW_ACTIONS(TRIAL_ACTIONS),
    .draw = draw_trial,
    .fills_window = true,
};
