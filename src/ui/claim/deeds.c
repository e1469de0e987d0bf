#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/rights.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { EFFECTS_SIZE = 256 };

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
    char text[EFFECTS_SIZE];
    text_format(text, sizeof text, "≡ %d", info->price);
    if (affordable) {
        list_button(row, &price, K_ENTER, text);
    } else {
        draw_right(canvas, price, owned ? INK_GOOD : INK_DIM, owned ? "✓ owned" : "%s ", text);
    }
    describe_effects(ui->game, info->effects, text, sizeof text);
    draw_opening(canvas, rect_inset(rect_row(row->rect, 1), 2, 0), INK_DIM, text);
    draw_text(canvas, line, owned ? INK_GOOD : affordable ? INK_STRONG : INK_TEXT, "%s", info->entry.name);
}

static void draw_about(Ui *ui, const Split *split, int right) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const RightInfo *info = &game->content->rights[right];
    Rect area = draw_detail(canvas, split, info->entry.name);
    char effects[EFFECTS_SIZE];
    describe_effects(game, info->effects, effects, sizeof effects);
    draw_paragraph(canvas, &area, INK_GOOD, "%s", effects);
    if (ui->compact) {
        return;
    }
    Rect buttons = rect_cut_bottom(&area, 1);
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, INK_DIM, "%s", info->entry.text);
    rect_cut_top(&area, 1);
    draw_fact(canvas, &area, "Price", INK_MONEY, "%s", ui_count(ui, info->price, "deed").text);
    draw_fact(canvas, &area, "It lasts", INK_TEXT, "in every world");
    draw_fact(canvas, &area, "Rights owned", INK_TEXT, "%.0f of %d",
              metric_value(game, (Metric){METRIC_RIGHTS, 0}), game->content->right_count);
    draw_emblem(canvas, area, "door", INK_TEXT);
    if (!game->state.travels.rights[right]) {
        draw_button(canvas, &buttons, K_ENTER, "buy", command_check(game, purchase(right)).allowed);
    }
}

static void draw(Ui *ui, Rect body) {
    const int count = ui->game->content->right_count;
    const Split split = draw_split(&ui->canvas, body, ui->compact, "");
    draw_right(&ui->canvas, ui->compact ? split.top_edge : split.bottom_edge, INK_MONEY, " ≡ %s to spend ",
               ui_amount_owned(ui, ui->game->state.travels.deeds).text);
    draw_charter_button(ui, split.bottom_edge, !right_is_affordable(ui));
    for (ListRow row = list_begin(&ui->canvas, list_of(ui), split.list, count, ui->compact ? 1 : 2, K_ENTER);
         list_next(&row);) {
        draw_right_row(ui, &row);
    }
    if (count > 0) {
        draw_about(ui, &split, list_of(ui)->chosen);
    }
}

static void buy(Ui *ui, int key) {
    (void)key;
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
    .has_compact_form = true,
    .most_rows = 50,
    .enter = choose_affordable,
    .point_at = point_at,
    .has_news = right_is_affordable,
};
