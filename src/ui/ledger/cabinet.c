#include "ui/actions.h"
#include "ui/claim/boon_card.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

static void draw_about(Ui *ui, const Split *split, int row) {
    Canvas *canvas = &ui->canvas;
    const BoonInfo *curio = &ui->game->content->curios[row];
    const bool found = ui->game->state.build.cabinet[row];
    Rect area = draw_detail(canvas, split, found ? curio->entry.name : "");
    draw_paragraph(canvas, &area, found ? INK_TEXT : INK_FAINT, "%s",
                   found ? curio->entry.text : "A label, and some dust.");
    if (found && !ui->compact) {
        rect_cut_top(&area, 1);
        draw_boon_terms(ui, &area, curio);
    }
    if (!ui->compact) {
        draw_emblem(canvas, area, FAMILY_IDS[curio->family], found ? INK_TEXT : INK_FAINT);
    }
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Split split = draw_split(canvas, body, ui->compact, "");
    List *list = ui_state(ui, &CABINET_PAGE);
    draw_right(canvas, split.bottom_edge, INK_DIM, " %.0f of %d curios ",
               metric_value(game, (Metric){METRIC_CABINET, 0}), game->content->curio_count);
    for (ListRow row = list_begin(canvas, list, split.list, game->content->curio_count, 1, K_NONE);
         list_next(&row);) {
        const BoonInfo *curio = &game->content->curios[row.index];
        const bool found = game->state.build.cabinet[row.index];
        Rect line = row.rect;
        draw_column(canvas, &line, 8, found ? family_style(curio->family) : INK_FAINT,
                    FAMILY_IDS[curio->family]);
        draw_text(canvas, line, found ? INK_TEXT : INK_FAINT, "%s", found ? curio->entry.name : "?");
    }
    draw_about(ui, &split, list->chosen);
}

static bool is_open(Ui *ui) {
    return metric_value(ui->game, (Metric){METRIC_CABINET, 0}) > 0;
}

static void choose_a_find(Ui *ui) {
    List *list = ui_state(ui, &CABINET_PAGE);
    const int count = ui->game->content->curio_count;
    for (int tries = 0; tries < count && !ui->game->state.build.cabinet[list->chosen]; tries++) {
        list->chosen = (list->chosen + 1) % count;
    }
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Choose a curio")};

const View CABINET_PAGE = {
    .name = "Cabinet",
    .about = "Every curio that has ever been in your pocket.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .is_open = is_open,
    .enter = choose_a_find,
};
