#include "ui/ledger/catalogue.h"

#include "galleries/sentences.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/widgets/list_page.h"

typedef enum { SHELF_RIGS, SHELF_FITTINGS, SHELF_PARCELS, SHELF_PRIZES, SHELF_CREW, SHELF_COUNT } Shelf;

static const char *const SHELF_NAMES[SHELF_COUNT] = {"rig", "fitting", "parcel", "prize", "crew"};

typedef struct {
    Listing listing;
    void (*carry)(Ui *ui, int piece); /* NULL where it is only read */
} CatalogueDialog;

static const View CATALOGUE_DIALOG;

static CatalogueDialog *dialog_of(Ui *ui) {
    return ui_state(ui, &CATALOGUE_DIALOG);
}

static Shelf shelf_of(const PieceInfo *piece) {
    return piece->source == SOURCE_RIG       ? SHELF_RIGS
           : piece->source == SOURCE_RECRUIT ? SHELF_CREW
           : piece->source == SOURCE_PRIZE   ? SHELF_PRIZES
           : piece->layer == LAYER_FITTING   ? SHELF_FITTINGS
                                             : SHELF_PARCELS;
}

static Text describe_source(const Game *game, const PieceInfo *piece) {
    Text grants = {""};
    for (int i = 0; i < piece->grant_count; i++) {
        text_add_item(&grants, i + 1 < piece->grant_count ? ", " : " and ", "%d", piece->grants[i]);
    }
    if (piece->source == SOURCE_RIG) {
        const RigInfo *rig = &game->content->rigs[piece->giver];
        return text_printf("One comes on owning %s %s.", grants.text,
                           piece->grants[piece->grant_count - 1] > 1 ? rig->plural : rig->entry.name);
    }
    if (piece->source == SOURCE_PRIZE) {
        return text_printf("Won on the hard claim \"%s\".",
                           game->content->hard_claims[piece->giver].entry.name);
    }
    if (piece->source == SOURCE_ELSEWHERE || piece->source == SOURCE_RECRUIT) {
        return text_printf(piece->source == SOURCE_RECRUIT ? "One of your crew."
                                                           : "It comes from another world.");
    }
    Text source = piece->grant_count > 0 ? text_printf("One comes at stratum %s. ", grants.text) : grants;
    text_add(&source, piece->offered_from > 1 ? "In parcels from stratum %d." : "In parcels.",
             piece->offered_from);
    return source;
}

static bool is_choosing(Ui *ui) {
    return dialog_of(ui)->carry != NULL;
}

/* It is empty for a piece that has no improved form, or is in it already. */
static Text describe_improved(const Kit *kit, int piece) {
    const PieceInfo *info = kit_piece(kit, piece);
    return info->improved == NULL || kit->of[piece].improved
               ? (Text){""}
               : text_printf("Improved: %s", form_sentence(info->improved, kit->of[piece].strength).text);
}

static void draw_about(Ui *ui, Rect area, int piece) {
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    const PieceInfo *info = kit_piece(kit, piece);
    const Text sentence = piece_sentence(kit, piece);
    const Text improved = describe_improved(kit, piece);
    const Text source = describe_source(ui->game, info);
    const int rows = paragraph_height(sentence.text, area.width) + paragraph_height(source.text, area.width) +
                     paragraph_height(improved.text, area.width) + 3;
    if (!ui->compact && area.height - rows >= PIECE_ROWS) {
        draw_piece_portrait(canvas, rect_cut_top(&area, PIECE_ROWS << (area.height - rows >= 2 * PIECE_ROWS)),
                            info);
    }
    draw_paragraph(canvas, &area, INK_INFO, "%s%s", kit->of[piece].improved ? "improved " : "",
                   piece_kinds(kit, piece).text);
    draw_paragraph(canvas, &area, INK_TEXT, "%s", sentence.text);
    rect_cut_top(&area, ui->compact ? 0 : 1);
    draw_if_room(canvas, &area, INK_GOOD, improved.text);
    draw_if_room(canvas, &area, INK_DIM, source.text);
    draw_word_notes(canvas, &area, info, sentence.text);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    Listing *listing = &dialog_of(ui)->listing;
    const int chosen = listing_chosen(listing);
    const int rows = 1 + paragraph_height(piece_sentence(kit, chosen).text, body.width - 2) +
                     paragraph_height(describe_improved(kit, chosen).text, body.width - 2);
    ListPage page = draw_list_page(ui, body, is_choosing(ui) ? "Carry one piece" : "Catalogue");
    list_page_limit_detail(ui, &page, int_max(rows, (body.height + 1) / 2));
    if (is_choosing(ui)) {
        draw_button_right(canvas, &page.note, K_ENTER, "carry it", true);
    }
    for (ListRow row = list_begin(canvas, &listing->list, page.list, listing->count, 1,
                                  is_choosing(ui) ? K_ENTER : K_NONE);
         list_next(&row);) {
        const int piece = listing->ids[row.index];
        const PieceInfo *info = kit_piece(kit, piece);
        const Holding *holding = &kit->of[piece];
        Rect line = row.rect;
        draw_column(canvas, &line, 8, INK_GOOD,
                    holding->count > 0 ? text_printf("have %d", holding->count).text : "");
        draw_column(canvas, &line, 8, INK_DIM,
                    is_choosing(ui) ? (holding->improved ? "improved" : "")
                    : ui->compact   ? ""
                                    : SHELF_NAMES[shelf_of(info)]);
        draw_opening(canvas, line, holding->count > 0 ? style_color(info->colour) | STYLE_BOLD : INK_TEXT,
                     info->entry.name);
    }
    draw_about(ui, draw_detail(ui, &page, kit_piece(kit, chosen)->short_name), chosen);
}

static void choose(Ui *ui) {
    ui_close(ui);
    dialog_of(ui)->carry(ui, listing_chosen(&dialog_of(ui)->listing));
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose a piece"),
    {.key = K_ENTER,
     .hint = "carry it",
     .help = "Carry it through the door, improved if it is",
     .run = choose,
     .applies = is_choosing},
};

static const View CATALOGUE_DIALOG = {
    .name = "Catalogue",
    .about =
        "Every piece that can stand on the board, and where it comes from. A parcel may offer the improved "
        "form of one that you have.",
    .state_size = sizeof(CatalogueDialog),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
};

void catalogue_choose(Ui *ui, const int *pieces, int count, void (*carry)(Ui *ui, int piece)) {
    listing_fill(&dialog_of(ui)->listing, pieces, count);
    dialog_of(ui)->carry = carry;
    ui_open(ui, &CATALOGUE_DIALOG);
}

/* A recruit is listed on joining, since the crew's page tells of the others. */
void catalogue_open(Ui *ui, int piece) {
    const Kit *kit = &ui->game->rates.kit;
    int pieces[MAX_PIECES];
    int count = 0;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        for (int other = 0; other < kit->catalogue->piece_count; other++) {
            const PieceInfo *info = kit_piece(kit, other);
            if (shelf_of(info) == shelf &&
                ((shelf != SHELF_CREW && info->source != SOURCE_ELSEWHERE) || kit->of[other].count > 0)) {
                pieces[count++] = other;
            }
        }
    }
    catalogue_choose(ui, pieces, count, NULL);
    listing_choose(&dialog_of(ui)->listing, piece);
}
