#include "ui/parlour/favours.h"

#include "game/systems/back_room.h"
#include "ui/actions.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 52, TEXT_ROWS = 2 };
    const Night *night = night_of(ui);
    const Rect whole = draw_dialog(&ui->canvas, body, int_min(WIDEST, body.width - 4),
                                   night->favour_count + TEXT_ROWS, "Favours");
    Rect area = whole;
    Rect words = rect_cut_bottom(&area, TEXT_ROWS);
    List *list = ui_state(ui, &FAVOURS_DIALOG);
    for (ListRow row = list_begin(&ui->canvas, list, area, night->favour_count, 1, K_ENTER);
         list_next(&row);) {
        const CharmInfo *favour = &night_content(ui)->charms[night->favours[row.index].charm];
        Rect line = row.rect;
        draw_charm_name(&ui->canvas, &line, favour);
        draw_right(&ui->canvas, line, INK_GOOD, night->favours[row.index].in_use ? "in use" : "unused");
        if (row.chosen) {
            draw_paragraph(&ui->canvas, &words, INK_TEXT, "%s", favour->entry.text);
        }
    }
}

static void use(Ui *ui, int key) {
    (void)key;
    const int place = ((List *)ui_state(ui, &FAVOURS_DIALOG))->chosen;
    if (ui_do(ui, night_command(NIGHT_USE_FAVOUR, place))) {
        ui_close(ui);
        ui_say(ui, INK_GOOD, "%s", night_content(ui)->charms[night_of(ui)->favours[place].charm].entry.text);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "call it in", .help = "Use the chosen favour", .run = use, .spends = true},
    CHOOSE_ACTION("Choose a favour"),
};

const View FAVOURS_DIALOG = {
    .name = "Favours",
    .about = "A favour is used once, at any moment of a round, and acts until that round ends.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
