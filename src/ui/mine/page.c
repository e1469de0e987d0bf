#include "game/engine/policy.h"
#include "game/model/laws.h"
#include "game/systems/ore.h"
#include "game/systems/rigs.h"
#include "ui/actions.h"
#include "ui/board/art.h"
#include "ui/ledger/catalogue.h"
#include "ui/mine/arrange.h"
#include "ui/mine/buying.h"
#include "ui/mine/ore.h"
#include "ui/mine/picture.h"
#include "ui/mine/rigs.h"
#include "ui/mine/scene.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

static const Command SINK = {.kind = COMMAND_SINK_SHAFT};
static const MinePicture AS_IT_OPENS = {.clicked_berth = NONE};

typedef struct {
    List rigs;
    MinePicture picture;
} MinePage;

static MinePage *page_of(Ui *ui) {
    return ui_state(ui, &MINE_PAGE);
}

static List *rig_list(Ui *ui) {
    return &page_of(ui)->rigs;
}

static bool has_board(Ui *ui) {
    return ui->game->state.features[FEATURE_GALLERIES];
}

static bool has_ore(Ui *ui) {
    return ui->game->state.features[FEATURE_SELLING];
}

static bool sells_by_hand(Ui *ui) {
    return has_ore(ui) && !game_allows(ui->game, TARGET_CART);
}

static bool has_rigs(Ui *ui) {
    return ui->game->state.features[FEATURE_RIGS] && ui->game->state.rigs_seen > 0;
}

static bool can_buy_all(Ui *ui) {
    return ui->game->state.rigs_seen > 0 && game_allows(ui->game, TARGET_CART);
}

static bool has_shaft(Ui *ui) {
    return ui->game->state.features[FEATURE_SHAFT];
}

static void draw_full(Ui *ui, Rect body) {
    enum { LEAST_RIGS_WIDTH = 55, MOST_RIGS_WIDTH = 84 };
    if (has_ore(ui)) {
        const int width = has_rigs(ui) ? int_clamp(body.width * 3 / 5, LEAST_RIGS_WIDTH, MOST_RIGS_WIDTH) : 0;
        const int wanted = int_max(int_max(ore_panel_height(ui), body.height / 4),
                                   has_rigs(ui) ? rigs_panel_height(ui->game, width) : 0);
        Rect lower =
            rect_cut_bottom(&body, int_min(wanted, body.height - picture_least_rows(ui->game, body.height)));
        if (has_rigs(ui)) {
            draw_rigs_panel(ui, rect_cut_left(&lower, width), rig_list(ui));
        }
        draw_ore_panel(ui, lower);
    }
    picture_draw(ui, &page_of(ui)->picture, body);
}

/* Where the rigs leave no room for the picture, a row of buttons replaces it. */
static void draw_compact(Ui *ui, Rect body) {
    enum { PICTURE_ROWS = 6, LEAST_RIG_ROWS = 5 };
    Canvas *canvas = &ui->canvas;
    if (laws_in_force(ui->game) != 0) {
        Rect row = rect_cut_top(&body, 1);
        draw_laws_line(ui, &row);
    }
    if (has_rigs(ui)) {
        const int beside_picture = body.height - 1 - PICTURE_ROWS;
        const int rows = beside_picture >= LEAST_RIG_ROWS
                             ? int_min(beside_picture, ui->game->state.rigs_seen + 2)
                             : body.height - 2;
        draw_rigs_compact(ui, rect_cut_bottom(&body, rows), rig_list(ui));
    }
    if (has_ore(ui)) {
        draw_ore_line(ui, rect_inset(rect_cut_bottom(&body, 1), 1, 0));
    }
    if (body.height >= PICTURE_ROWS) {
        picture_draw_bare(ui, &page_of(ui)->picture, body);
        return;
    }
    Rect line = rect_inset(body, 1, 0);
    draw_button(canvas, &line, ' ', "swing", true);
    if (!game_allows(ui->game, TARGET_CART) || !has_board(ui)) {
        draw_button(canvas, &line, 's', "sell", ore_sale_value(ui->game) > 0);
    }
    if (parcel_waits(ui)) {
        draw_button(canvas, &line, 'p', "parcel", true);
    } else if (has_board(ui)) {
        draw_button(canvas, &line, ARRANGE_KEY, "board", false);
    }
    if (has_shaft(ui) && line.width >= button_width('d', "sink")) {
        draw_button(canvas, &line, 'd', "sink", command_check(ui->game, SINK).allowed);
    }
    if (ui->game->state.glints > 0 && line.width >= button_width('g', "✦")) {
        draw_button(canvas, &line, 'g', "✦", true);
    }
}

static void draw(Ui *ui, Rect body) {
    (ui->compact ? draw_compact : draw_full)(ui, body);
}

static void move(Ui *ui) {
    rig_list(ui)->count = ui->game->state.rigs_seen;
    list_move(rig_list(ui), ui->key);
}

static void buy(Ui *ui) {
    const int rig = rig_list(ui)->chosen;
    const RigQuote quote = rig_quote(ui->game, rig, ui->game->state.settings.lot);
    if (ui_do(ui, (Command){.kind = COMMAND_BUY_RIG, .subject = rig, .count = quote.count})) {
        say_rigs_bought(ui, rig, quote.count, quote.gain);
    }
}

static void step_lot(Ui *ui) {
    static const char *const MEANINGS[LOT_COUNT] = {[LOT_ONE] = "one rig",
                                                    [LOT_TEN] = "ten rigs",
                                                    [LOT_MILESTONE] = "up to the next milestone",
                                                    [LOT_MOST] = "as many as you can afford"};
    Lot *lot = &ui->game->state.settings.lot;
    *lot = (Lot)((*lot + (ui->key == K_LEFT ? LOT_COUNT - 1 : 1)) % LOT_COUNT);
    ui->wants_save = true;
    ui_say(ui, INK_INFO, "Enter buys %s.", MEANINGS[*lot]);
}

static void open_ore(Ui *ui) {
    ui_open(ui, &ORE_DIALOG);
}

static void arrange(Ui *ui) {
    MinePicture *picture = &page_of(ui)->picture;
    arrange_open(ui, picture->clicked_berth);
    *picture = AS_IT_OPENS;
}

static void read_catalogue(Ui *ui) {
    const Catalogue *catalogue = ui->game->rates.kit.catalogue;
    const PieceInfo *piece = piece_of_rig(catalogue, rig_list(ui)->chosen);
    catalogue_open(ui, piece != NULL ? (int)(piece - catalogue->pieces) : NO_PIECE);
}

static void look_at_town(Ui *ui) {
    page_of(ui)->picture.shows_town ^= true;
}

static void point_at(Ui *ui, int subject) {
    if (subject == MINE_FIRST_RIG) {
        *rig_list(ui) = (List){0};
    } else if (subject == MINE_PARCEL && parcel_waits(ui)) {
        arrange_open_parcel(ui);
    }
}

/* A resumed game opens on its best buy. */
static void enter(Ui *ui) {
    page_of(ui)->picture = AS_IT_OPENS;
    if (rig_list(ui)->count == 0) {
        rig_list(ui)->chosen = int_max(0, policy_best_rig(ui->game, ui->game->state.settings.lot));
    }
}

static bool has_news(Ui *ui) {
    return parcel_waits(ui) || (has_shaft(ui) && command_check(ui->game, SINK).allowed);
}

static const Action ACTIONS[] = {
    {.key = ' ', .hint = "swing", .help = "Swing the pick (or click the rock)", .run = scene_swing},
    {.key = 's', .hint = "sell", .help = "Sell your ore", .run = ui_sell_ore, .applies = sells_by_hand},
    {.key = K_ENTER,
     .hint = "buy",
     .help = "Buy the chosen rig",
     .run = buy,
     .applies = has_rigs,
     .spends = true},
    {.key = 'a',
     .hint = "buy all",
     .help = "Buy the best rigs and upgrades while the money lasts",
     .run = buy_all,
     .applies = can_buy_all,
     .spends = true},
    {.key = ARRANGE_KEY,
     .hint = "arrange",
     .help = "Arrange the board (or click a berth)",
     .run = arrange,
     .applies = has_board},
    PARCEL_ACTION,
    {.key = K_UP, .twin = K_DOWN, .hint = "choose", .help = "Choose a rig", .run = move, .applies = has_rigs},
    {.key = 'b',
     .help = "Buy 1, 10, to the next milestone, or the most",
     .run = step_lot,
     .applies = has_rigs},
    {.key = K_LEFT,
     .twin = K_RIGHT,
     .help = "Step through those amounts",
     .run = step_lot,
     .applies = has_rigs},
    {.key = 'd',
     .hint = "sink",
     .help = "Sink the shaft to the next stratum",
     .run = sink_shaft,
     .applies = has_shaft,
     .spends = true},
    {.key = 'o', .help = "Keep an ore, or hold back more", .run = open_ore, .applies = has_shaft},
    {.key = 'c',
     .help = "Read the catalogue: this rig's piece, and all others",
     .run = read_catalogue,
     .applies = has_board},
    {.key = TOWN_KEY, .help = "Look up at the town, or back down", .run = look_at_town, .applies = has_board},
    LAWS_ACTION,
};

const View MINE_PAGE = {
    .name = "Mine",
    .about = "Swing for ore, sell it, and buy rigs that swing for you, even while the game is closed. ★ "
             "marks the best buy, counting any piece that it brings.",
    .state_size = sizeof(MinePage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = enter,
    .point_at = point_at,
    .has_news = has_news,
};
