#include "game/systems/rights.h"
#include "game/systems/worlds.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"
#include "ui/widgets/sprite.h"

static List *list_of(Ui *ui) {
    return ui_state(ui, &DEEDS_PAGE);
}

static Command purchase(int right) {
    return (Command){.kind = COMMAND_BUY_RIGHT, .subject = right};
}

static bool right_is_affordable(Ui *ui) {
    return right_cheapest_affordable(ui->game) != NONE;
}

static void draw_right_row(Ui *ui, const ListRow *row) {
    enum { PRICE_WIDTH = 8 };
    Canvas *canvas = &ui->canvas;
    const RightInfo *info = &ui->game->content->rights[row->index];
    const bool owned = ui->game->state.travels.rights[row->index];
    const bool affordable = command_check(ui->game, purchase(row->index)).allowed;
    Rect line = row->rect;
    Rect price = rect_cut_right(&line, PRICE_WIDTH);
    if (affordable) {
        list_button(row, &price, K_ENTER, text_printf("≡ %d", info->price).text);
    } else {
        draw_right(canvas, price, owned ? INK_GOOD : INK_DIM, owned ? "✓ owned" : "≡ %d ", info->price);
    }
    draw_opening(canvas, rect_inset(rect_row(row->rect, 1), 2, 0), INK_DIM,
                 describe_effects(ui->game, info->effects).text);
    draw_text(canvas, line, owned ? INK_GOOD : affordable ? INK_STRONG : INK_TEXT, "%s", info->entry.name);
}

static void draw_about(Ui *ui, const ListPage *page, int right) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RightInfo *info = &game->content->rights[right];
    Rect area = draw_entry(ui, page, &info->entry, describe_effects(ui->game, info->effects).text);
    if (ui->compact) {
        return;
    }
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_fact(canvas, &area, "Price", INK_MONEY, "%s", ui_count(ui, info->price, "deed").text);
    draw_fact(canvas, &area, "It lasts", INK_TEXT, "in every world");
    if (game->state.travels.at_centre) {
        const int deeds = world_deeds_at(game, (int)game->state.tallies[TALLY_BEST_DEPTH]);
        draw_fact(canvas, &area, "Leaving now pays", INK_MONEY, "%s", ui_count(ui, deeds, "deed").text);
    }
    draw_emblem(canvas, area, "door", INK_TEXT);
    if (!game->state.travels.rights[right]) {
        draw_button(canvas, &buttons, K_ENTER, "buy", command_check(game, purchase(right)).allowed);
    }
}

static void draw(Ui *ui, Rect body) {
    const int count = ui->game->content->right_count;
    const ListPage page = draw_list_page(ui, body, "");
    draw_right(&ui->canvas, page.note, INK_MONEY, " ≡ %s to spend ",
               ui_amount_owned(ui, ui->game->state.travels.deeds).text);
    draw_charter_button(ui, page.bottom_edge, !right_is_affordable(ui));
    for (ListRow row = list_begin(&ui->canvas, list_of(ui), page.list, count, ui->compact ? 1 : 2, K_ENTER);
         list_next(&row);) {
        draw_right_row(ui, &row);
    }
    draw_about(ui, &page, list_of(ui)->chosen);
}

static void buy(Ui *ui) {
    const int right = list_of(ui)->chosen;
    if (ui_do(ui, purchase(right))) {
        ui_say(ui, INK_GOOD, "Yours in every world: %s.", ui->game->content->rights[right].entry.name);
    }
}

static void choose_affordable(Ui *ui) {
    if (right_is_affordable(ui) && !command_check(ui->game, purchase(list_of(ui)->chosen)).allowed) {
        list_of(ui)->chosen = right_cheapest_affordable(ui->game);
    }
}

static void point_at(Ui *ui, int right) {
    list_of(ui)->chosen = right != NONE ? right : list_of(ui)->chosen;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "buy", .help = "Buy the chosen right", .run = buy, .spends = true},
    CHOOSE_ACTION("Choose a right"),
    CHARTER_ACTION,
};

const View DEEDS_PAGE = {
    .name = "Deeds",
    .about =
        "Leaving a world pays deeds, and deeds buy rights. A right changes a rule in every world, for good. "
        "Deeds that you do not spend are kept.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 50,
    .enter = choose_affordable,
    .point_at = point_at,
    .has_news = right_is_affordable,
};
