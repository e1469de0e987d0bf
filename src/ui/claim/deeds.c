#include "game/systems/worlds.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/widgets/entry_page.h"

static List *list_of(Ui *ui) {
    return ui_state(ui, &DEEDS_PAGE);
}

static Command purchase(int right) {
    return (Command){.kind = COMMAND_BUY_RIGHT, .subject = right};
}

static bool right_is_affordable(Ui *ui) {
    return right_cheapest_affordable(ui->game) != NONE;
}

static EntryRow describe_right(Ui *ui, int right) {
    const Game *game = ui->game;
    const RightInfo *info = &game->content->rights[right];
    const bool owned = game->state.travels.rights[right];
    EntryRow row = {
        .entry = info->entry,
        .standing = owned                                          ? STANDING_DONE
                    : command_check(game, purchase(right)).allowed ? STANDING_READY
                                                                   : STANDING_OPEN,
        .tag = owned ? text_printf("✓ owned") : text_printf("≡ %d", info->price),
        .verb = "buy",
        .does = describe_effects(game, info->effects),
        .note = text_printf("It costs %s, and lasts in every world.", ui_count(ui, info->price, "deed").text),
        .emblem = "door"};
    if (game->state.travels.at_centre) {
        text_add(&row.note, " Leaving now pays %d.",
                 world_deeds_at(game, (int)game->state.tallies[TALLY_BEST_DEPTH]));
    }
    return row;
}

static void draw(Ui *ui, Rect body) {
    const ListPage page =
        draw_entry_page(ui, body, list_of(ui), ui->game->content->right_count, true, describe_right);
    draw_right(&ui->canvas, page.note, INK_MONEY, " ≡ %s to spend ",
               ui_amount_owned(ui, ui->game->state.travels.deeds).text);
    draw_charter_button(ui, page.bottom_edge, !right_is_affordable(ui));
}

static void buy(Ui *ui) {
    const int right = list_of(ui)->chosen;
    if (ui_do(ui, purchase(right))) {
        ui_say(ui, INK_GOOD, "Yours in every world: %s.", ui->game->content->rights[right].entry.name);
    }
}

static void point_at(Ui *ui, int right) {
    list_of(ui)->chosen = right != NONE ? right : list_of(ui)->chosen;
}

static void choose_affordable(Ui *ui) {
    point_at(ui, right_cheapest_affordable(ui->game));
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
