/* The ledger's page of nights: each cabinet's bests, and the charms that have been in a win. */
#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/actions.h"
#include "ui/pages.h"
#include "ui/parlour/lobby.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { COLUMN_WIDTH = 11, NAME_WIDTH = 16 };

static void draw_columns(Ui *ui, Rect row, Style style, const Label *cells, int count) {
    for (int i = 0; i < count && row.width >= COLUMN_WIDTH; i++) {
        draw_right(&ui->canvas, rect_cut_left(&row, COLUMN_WIDTH), style, "%s", cells[i].text);
    }
}

static void draw_cabinet(Ui *ui, Rect row, int cabinet) {
    const NightContent *content = &ui->game->content->night;
    const CabinetInfo *info = &content->cabinets[cabinet];
    const CabinetRecord *record = &ui->game->state.back_room.records[cabinet];
    const bool open = back_room_cabinet_is_open(ui->game, cabinet);
    draw_text(&ui->canvas, rect_cut_left(&row, NAME_WIDTH), open ? style_color(info->colour) : INK_FAINT,
              "%s", info->entry.name);
    if (!open) {
        char lock[64];
        describe_cabinet_lock(ui->game, cabinet, lock, sizeof lock);
        draw_text(&ui->canvas, row, INK_FAINT, "%s", lock);
        return;
    }
    Label cells[] = {{""},
                     chips_label(ui, record->best_round),
                     chips_label(ui, record->best_pull),
                     chips_label(ui, record->best_total),
                     {"–"}};
    text_format(cells[0].text, sizeof cells[0].text, "%s/%s", ui_amount(ui, record->wins).text,
                ui_amount(ui, record->nights).text);
    if (record->levels_won > 0) {
        text_copy(cells[4].text, sizeof cells[4].text, content->levels[record->levels_won - 1].entry.name);
    }
    draw_columns(ui, row, INK_TEXT, cells, COUNT_OF(cells));
}

static void draw_charms(Ui *ui, Rect rect, List *list) {
    const NightContent *content = &ui->game->content->night;
    const bool *won_with = ui->game->state.back_room.won_with;
    int won = 0;
    for (int charm = 0; charm < content->charm_count; charm++) {
        won += won_with[charm];
    }
    char title[64];
    text_format(title, sizeof title, "Charms that have beaten the house: %d of %d", won,
                content->charm_count);
    const Rect area = draw_panel(&ui->canvas, rect, title);
    for (ListRow row = list_begin(&ui->canvas, list, area, content->charm_count, 1, K_NONE);
         list_next(&row);) {
        Rect line = row.rect;
        draw_span_right(&ui->canvas, &line, INK_GOOD, won_with[row.index] ? "✓" : " ");
        draw_charm(&ui->canvas, line, &content->charms[row.index]);
        if (!won_with[row.index]) {
            canvas_restyle(&ui->canvas, line, INK_DIM);
        }
    }
}

static void draw(Ui *ui, Rect body) {
    static const Label HEADINGS[] = {{"won"}, {"best round"}, {"best pull"}, {"best night"}, {"top stakes"}};
    const int cabinets = ui->game->content->night.cabinet_count;
    List *list = ui_state(ui, &NIGHTS_PAGE);
    Rect area = rect_inset(body, 1, 0);
    if (ui->compact) {
        rect_cut_top(&area, 1);
    } else {
        area = draw_panel(&ui->canvas, rect_cut_top(&body, cabinets + 3), "");
        draw_charms(ui, body, list);
    }
    Rect heading = rect_cut_top(&area, 1);
    rect_cut_left(&heading, NAME_WIDTH);
    draw_columns(ui, heading, INK_DIM, HEADINGS, COUNT_OF(HEADINGS));
    if (ui->compact) {
        for (ListRow row = list_begin(&ui->canvas, list, area, cabinets, 1, K_NONE); list_next(&row);) {
            draw_cabinet(ui, row.rect, row.index);
        }
        return;
    }
    for (int cabinet = 0; cabinet < cabinets; cabinet++) {
        draw_cabinet(ui, rect_cut_top(&area, 1), cabinet);
    }
}

static bool is_open(Ui *ui) {
    return ui->game->state.features[FEATURE_PARLOUR];
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Scroll")};

const View NIGHTS_PAGE = {
    .name = "Nights",
    .about = "Your bests on each cabinet: the most rounds cleared, and chips. A charm is ticked once it has "
             "been on a "
             "machine that cleared all seven rounds.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .is_open = is_open,
};
