/* The help for whatever lies under it, made from that view's live actions. */
#include "ui/dialogs/reading.h"
#include "ui/header.h"
#include "ui/keys.h"
#include "ui/pages.h"

/* Any key but its own closes the help and does its work. */
static bool gives_way(Ui *ui, int key) {
    (void)ui;
    return key != K_ENTER && key != K_ESCAPE && key != ' ' && key != '?' && (key < K_UP || key > K_END);
}

static void add_action(Sheet *sheet, const Action *action) {
    SheetLine *line =
        sheet_fact(sheet, text_printf("%s %s", key_label(action->key), key_label(action->twin)).text,
                   INK_TEXT, "%s", action->help);
    line->label_style = INK_KEY;
    line->key = action->key;
    line->twin = action->twin;
}

static void draw(Ui *ui, Rect body) {
    enum { KEY_WIDTH = 11 };
    const View *view = ui->dialog_count > 1 ? ui->dialogs[ui->dialog_count - 2] : ui_page_view(ui, ui->page);
    const ActionList actions = actions_of(ui, view);
    Sheet *sheet = reading_begin(ui, &HELP_DIALOG, body, KEY_WIDTH);
    if (view->about != NULL && !ui->compact) {
        sheet_text(sheet, INK_INFO, "%s", view->about);
        sheet_gap(sheet);
    }
    for (int i = 0; i < actions.count; i++) {
        if (actions.rows[i].key != '?' && actions.rows[i].key != K_BACK_TAB) {
            add_action(sheet, &actions.rows[i]);
        }
    }
    sheet_gap(sheet);
    if (view->about != NULL && ui->compact) {
        sheet_text(sheet, INK_INFO, "%s", view->about);
    }
    sheet_text(sheet, INK_DIM, "Click any key, here or on the screen. hjkl work as arrows.");
    const Text signs = header_explain_signs(ui);
    if (signs.text[0] != '\0' && ui->dialog_count == 1) {
        sheet_text(sheet, INK_DIM, "%s", signs.text);
    }
    reading_draw(ui, &HELP_DIALOG, body, text_printf("Help: %s", view->name).text, "close", 0);
}

/* A click on a row does what the row says, so the mouse reaches the keys that have no hint too. */
static void close_or_do(Ui *ui) {
    Sheet *sheet = &((Reading *)ui_state(ui, &HELP_DIALOG))->sheet;
    const int key = sheet->clicked;
    sheet->clicked = K_NONE;
    ui_close(ui);
    if (key != K_NONE) {
        ui_press(ui, key);
    }
}

static const Action ACTIONS[] = {
    READING_SCROLL_ACTION,
    {.key = K_ENTER, .twin = ' ', .help = "Close the help", .run = close_or_do},
    {.key = '?', .help = "Close the help", .run = ui_close},
};

const View HELP_DIALOG = {
    .name = "Help",
    .state_size = sizeof(Reading),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
    .gives_way = gives_way,
};
