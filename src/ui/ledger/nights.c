/* The ledger's page of nights: each cabinet's bests, and the charms that have been in a win. */
#include "game/systems/back_room.h"
#include "ui/pages.h"
#include "ui/parlour/lobby.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/entry_page.h"

static EntryRow describe_cabinet(Ui *ui, int cabinet) {
    const NightContent *content = &ui->game->content->night;
    const CabinetRecord *record = &ui->game->state.back_room.records[cabinet];
    EntryRow row = {.entry = content->cabinets[cabinet].entry, .emblem = record->wins > 0 ? "medal" : NULL};
    if (!back_room_cabinet_is_open(ui->game, cabinet)) {
        row.does = text_printf("To open it, %s.", describe_cabinet_lock(ui->game, cabinet).text);
        return row;
    }
    row.standing = record->wins > 0 ? STANDING_DONE : STANDING_OPEN;
    row.style = style_color(content->cabinets[cabinet].colour);
    row.tag = text_printf("won %d of %d", record->wins, record->nights);
    row.does = text_printf(record->nights == 0 ? "Not played yet." : "Best round %d, pull %s, night %s",
                           record->best_round, chips_label(ui, record->best_pull).text,
                           chips_label(ui, record->best_total).text);
    if (record->levels_won > 0) {
        row.note = text_printf("Highest stakes won: %s.", content->levels[record->levels_won - 1].entry.name);
    }
    return row;
}

/* The cabinets come first, and then the charms. */
static EntryRow describe_row(Ui *ui, int row) {
    const NightContent *content = &ui->game->content->night;
    const int charm = row - content->cabinet_count;
    if (charm < 0) {
        return describe_cabinet(ui, row);
    }
    const bool won = ui->game->state.back_room.won_with[charm];
    return (EntryRow){.entry = {.name = content->charms[charm].entry.name, .text = ""},
                      .standing = won ? STANDING_DONE : STANDING_OPEN,
                      .style = charm_style(&content->charms[charm]),
                      .tag = text_printf(won ? "✓ in a win" : "charm"),
                      .does = text_printf("%s", content->charms[charm].entry.text),
                      .emblem = won ? "medal" : NULL};
}

static void draw(Ui *ui, Rect body) {
    const NightContent *content = &ui->game->content->night;
    const ListPage page = draw_entry_page(ui, body, ui_state(ui, &NIGHTS_PAGE),
                                          content->cabinet_count + content->charm_count, true, describe_row);
    int won = 0;
    for (int charm = 0; charm < content->charm_count; charm++) {
        won += ui->game->state.back_room.won_with[charm];
    }
    draw_right(&ui->canvas, page.bottom_edge, INK_GOOD, " %d of %d charms have beaten the house ", won,
               content->charm_count);
}

static bool is_open(Ui *ui) {
    return ui->game->state.features[FEATURE_PARLOUR];
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Choose a cabinet or a charm")};

const View NIGHTS_PAGE = {
    .name = "Nights",
    .about = "Your bests on each cabinet: the most rounds cleared, and chips. A charm is ticked once it has "
             "been on a machine that cleared all seven rounds.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .is_open = is_open,
};
