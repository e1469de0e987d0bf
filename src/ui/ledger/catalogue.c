#include "ui/ledger/catalogue.h"

#include "galleries/sentences.h"
#include "game/model/depth.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/widgets/list_page.h"

typedef enum { SHELF_RIGS, SHELF_FITTINGS, SHELF_PARCELS, SHELF_PRIZES, SHELF_CREW, SHELF_COUNT } Shelf;

static const char *const SHELF_NAMES[SHELF_COUNT] = {"rig", "fitting", "parcel", "prize", "crew"};

typedef struct {
    Listing listing;
    bool shows_rest; /* the compact view has two sides for each piece */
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

/* A recruit is listed on joining, since the crew's page tells of the others. */
static Listing *list_pieces(Ui *ui) {
    const Kit *kit = &ui->game->rates.kit;
    Listing *listing = &dialog_of(ui)->listing;
    int pieces[MAX_PIECES];
    int count = 0;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
            if (shelf_of(kit_piece(kit, piece)) == shelf &&
                ((shelf != SHELF_CREW && kit_piece(kit, piece)->source != SOURCE_ELSEWHERE) ||
                 kit->of[piece].count > 0)) {
                pieces[count++] = piece;
            }
        }
    }
    listing_fill(listing, pieces, count);
    return listing;
}

static Text describe_source(const Game *game, const PieceInfo *piece) {
    Text source = {""};
    for (int i = 0; i < piece->grant_count; i++) {
        const char *opening = piece->source == SOURCE_RIG ? "One comes on owning " : "One comes at stratum ";
        text_append(source.text, sizeof source.text, "%s%d",
                    i == 0                       ? opening
                    : i + 1 < piece->grant_count ? ", "
                                                 : " and ",
                    piece->grants[i]);
    }
    if (piece->source == SOURCE_RIG) {
        const RigInfo *rig = &game->content->rigs[piece->giver];
        text_append(source.text, sizeof source.text, " %s.",
                    piece->grants[piece->grant_count - 1] > 1 ? rig->plural : rig->entry.name);
    } else if (piece->source == SOURCE_PRIZE) {
        text_format(source.text, sizeof source.text, "Won on the hard claim \"%s\".",
                    game->content->hard_claims[piece->giver].entry.name);
    } else if (piece->source == SOURCE_ELSEWHERE) {
        text_copy(source.text, sizeof source.text, "It comes from another world.");
    } else if (piece->source == SOURCE_RECRUIT) {
        text_copy(source.text, sizeof source.text, "One of your crew.");
    } else {
        text_append(source.text, sizeof source.text,
                    piece->offered_from > 1 ? "%sIn parcels from stratum %d." : "%sIn parcels.",
                    piece->grant_count > 0 ? ". " : "", piece->offered_from);
    }
    return source;
}

static void draw_about(Ui *ui, Rect area, int piece) {
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    const PieceInfo *info = kit_piece(kit, piece);
    const Text sentence = piece_sentence(kit, piece);
    const Text improved =
        info->improved == NULL || kit->of[piece].improved
            ? (Text){""}
            : text_printf("Improved: %s", form_sentence(info->improved, kit->of[piece].strength).text);
    const Text source = describe_source(ui->game, info);
    const int rows = paragraph_height(sentence.text, area.width) + paragraph_height(source.text, area.width) +
                     paragraph_height(improved.text, area.width) + 3;
    if (!ui->compact && area.height - rows >= PIECE_ROWS) {
        draw_piece_portrait(canvas, rect_cut_top(&area, PIECE_ROWS << (area.height - rows >= 2 * PIECE_ROWS)),
                            info);
    }
    if (!ui->compact || !dialog_of(ui)->shows_rest) {
        draw_paragraph(canvas, &area, INK_INFO, "%s%s", kit->of[piece].improved ? "improved " : "",
                       piece_kinds(kit, piece).text);
        draw_if_room(canvas, &area, INK_TEXT, sentence.text);
    }
    draw_if_room(canvas, &area, INK_GOOD, improved.text);
    draw_if_room(canvas, &area, INK_DIM, source.text);
    draw_word_notes(canvas, &area, info, sentence.text);
}

static void draw(Ui *ui, Rect body) {
    enum { COMPACT_ROWS = 5 };
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    Listing *listing = list_pieces(ui);
    ListPage page = draw_list_page(ui, body, "Catalogue");
    list_page_limit_detail(ui, &page, int_max(COMPACT_ROWS, body.height / 2));
    for (ListRow row = list_begin(canvas, &listing->list, page.list, listing->count, 1, K_NONE);
         list_next(&row);) {
        const int piece = listing->ids[row.index];
        const PieceInfo *info = kit_piece(kit, piece);
        const Holding *holding = &kit->of[piece];
        Rect line = row.rect;
        draw_column(canvas, &line, 8, INK_GOOD,
                    holding->count > 0 ? text_printf("have %d", holding->count).text : "");
        draw_column(canvas, &line, 8, INK_DIM, ui->compact ? "" : SHELF_NAMES[shelf_of(info)]);
        draw_opening(canvas, line, holding->count > 0 ? style_color(info->colour) | STYLE_BOLD : INK_TEXT,
                     info->entry.name);
    }
    const int chosen = listing_chosen(listing);
    draw_about(ui, draw_detail(ui, &page, kit_piece(kit, chosen)->short_name), chosen);
}

static void turn_over(Ui *ui) {
    dialog_of(ui)->shows_rest ^= true;
}

static bool is_compact(Ui *ui) {
    return ui->compact;
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose a piece"),
    {.key = K_ENTER,
     .hint = "more",
     .help = "Its improved form and where it comes from",
     .run = turn_over,
     .applies = is_compact},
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

void catalogue_open(Ui *ui, int piece) {
    listing_choose(list_pieces(ui), piece);
    ui_open(ui, &CATALOGUE_DIALOG);
}
