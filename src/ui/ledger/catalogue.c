#include "ui/ledger/catalogue.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "game/model/depth.h"
#include "ui/board/art.h"
#include "ui/board/notes.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

typedef enum { SHELF_RIGS, SHELF_FITTINGS, SHELF_PARCELS, SHELF_PRIZES, SHELF_CREW, SHELF_COUNT } Shelf;

static const char *const SHELF_NAMES[SHELF_COUNT] = {"rig", "fitting", "parcel", "prize", "crew"};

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
    Listing *listing = ui_state(ui, &CATALOGUE_PAGE);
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

static Sentence describe_source(const Game *game, const PieceInfo *piece) {
    Sentence source = {""};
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

static void draw_part(Canvas *canvas, Rect *area, Style style, const char *heading, const char *text) {
    char whole[2 * sizeof(Sentence)];
    text_format(whole, sizeof whole, "%s%s", heading, text);
    if (paragraph_height(whole, area->width) <= area->height) {
        draw_paragraph(canvas, area, style, "%s", whole);
    }
}

static void draw_about(Ui *ui, Rect area, int piece, bool shows_rest) {
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    const PieceInfo *info = kit_piece(kit, piece);
    const Sentence sentence = piece_sentence(kit, piece);
    const bool improvable = info->improved != NULL && !kit->of[piece].improved;
    const Sentence improved =
        improvable ? form_sentence(info->improved, kit->of[piece].strength) : (Sentence){""};
    const Sentence source = describe_source(ui->game, info);
    const int rows = paragraph_height(sentence.text, area.width) + paragraph_height(source.text, area.width) +
                     (improvable ? paragraph_height(improved.text, area.width) + 2 : 0) + 3;
    if (!ui->compact && area.height - rows >= PIECE_ROWS) {
        draw_piece_portrait(canvas, rect_cut_top(&area, PIECE_ROWS << (area.height - rows >= 2 * PIECE_ROWS)),
                            info);
    }
    if (!shows_rest) {
        draw_part(canvas, &area, INK_INFO, kit->of[piece].improved ? "improved " : "",
                  piece_kinds(kit, piece).text);
        draw_part(canvas, &area, INK_TEXT, "", sentence.text);
    }
    if (improvable && (shows_rest || !ui->compact)) {
        rect_cut_top(&area, !ui->compact);
        draw_part(canvas, &area, INK_GOOD, "Improved: ", improved.text);
    }
    rect_cut_top(&area, !ui->compact);
    draw_part(canvas, &area, INK_DIM, "", source.text);
    rect_cut_top(&area, 1);
    draw_word_notes(canvas, &area, info, sentence.text);
}

static bool *shows_rest(Ui *ui) {
    static const View OVERLEAF = {.name = "Overleaf", .state_size = sizeof(bool)};
    return ui_state(ui, &OVERLEAF);
}

static void draw_catalogue(Ui *ui, Rect body, const char *title) {
    enum { COMPACT_ROWS = 5 };
    Canvas *canvas = &ui->canvas;
    const Kit *kit = &ui->game->rates.kit;
    Listing *listing = list_pieces(ui);
    Split split = draw_split(canvas, body, ui->compact, title);
    if (ui->compact) {
        split.list.height += split.side.height;
        split.side = rect_cut_bottom(
            &split.list, int_min(split.list.height - 1, int_max(COMPACT_ROWS, split.list.height / 2)));
    }
    for (ListRow row = list_begin(canvas, &listing->list, split.list, listing->count, 1, K_NONE);
         list_next(&row);) {
        const int piece = listing->ids[row.index];
        const PieceInfo *info = kit_piece(kit, piece);
        const Holding *holding = &kit->of[piece];
        Rect line = row.rect;
        char owned[32] = "";
        if (holding->count > 0) {
            text_format(owned, sizeof owned, "have %d", holding->count);
        }
        draw_column(canvas, &line, 8, INK_GOOD, owned);
        draw_column(canvas, &line, 8, INK_DIM, ui->compact ? "" : SHELF_NAMES[shelf_of(info)]);
        draw_opening(canvas, line, holding->count > 0 ? style_color(info->colour) | STYLE_BOLD : INK_TEXT,
                     info->entry.name);
    }
    const int chosen = listing_chosen(listing);
    draw_about(ui, draw_detail(canvas, &split, kit_piece(kit, chosen)->short_name), chosen,
               ui->compact && *shows_rest(ui));
}

static void draw_page(Ui *ui, Rect body) {
    draw_catalogue(ui, body, "");
}

static void draw_as_dialog(Ui *ui, Rect body) {
    draw_catalogue(ui, body, "Catalogue");
}

static void move(Ui *ui, int key) {
    list_move(&list_pieces(ui)->list, key);
}

static void turn_over(Ui *ui, int key) {
    (void)key;
    *shows_rest(ui) ^= true;
}

static bool is_compact(Ui *ui) {
    return ui->compact;
}

static bool is_open(Ui *ui) {
    return ui->game->state.features[FEATURE_GALLERIES];
}

static const Action ACTIONS[] = {
    {.key = K_UP, .twin = K_DOWN, .hint = "choose", .help = "Choose a piece", .run = move},
    {.key = K_ENTER,
     .hint = "more",
     .help = "Its improved form and where it comes from",
     .run = turn_over,
     .applies = is_compact},
};

#define ABOUT                                                                                            \
    "Every piece that can stand on the board, and where it comes from. A parcel may offer the improved " \
    "form of one that you have."

const View CATALOGUE_PAGE = {
    .name = "Catalogue",
    .about = ABOUT,
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_page,
    .has_compact_form = true,
    .is_open = is_open,
};

static const View CATALOGUE_DIALOG = {
    .name = "Catalogue",
    .about = ABOUT,
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_as_dialog,
    .fills_window = true,
};

void catalogue_open(Ui *ui, int piece) {
    Listing *listing = list_pieces(ui);
    for (int row = 0; row < listing->count; row++) {
        listing->list.chosen = listing->ids[row] == piece ? row : listing->list.chosen;
    }
    ui_open(ui, &CATALOGUE_DIALOG);
}
