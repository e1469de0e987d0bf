#include "ui/dialogs/confirm.h"

#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    Question question;
    Input asked_by;
    char text[1024];
} Confirm;

static const View CONFIRM_DIALOG;

static void agree(Ui *ui) {
    const Question question = ((Confirm *)ui_state(ui, &CONFIRM_DIALOG))->question;
    ui_close(ui);
    if (question.instead != NULL) {
        question.instead(ui);
    } else if (ui_do(ui, question.command) && question.after != NULL) {
        question.after(ui);
    }
}

static void insist(Ui *ui) {
    ui_say(ui, INK_WARN, "Press y for yes, or n for no.");
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 56 };
    const Confirm *confirm = ui_state(ui, &CONFIRM_DIALOG);
    const int width = int_min(WIDEST, body.width - 4);
    Rect area = draw_dialog(&ui->canvas, body, width, paragraph_height(confirm->text, width) + 2,
                            confirm->question.title);
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_paragraph(&ui->canvas, &area, INK_TEXT, "%s", confirm->text);
    const int yes_width = button_width('y', confirm->question.yes);
    /* Move "yes" from under the pointer, so that a double click cannot agree. */
    const bool pointed_at =
        rect_contains((Rect){buttons.x, buttons.y, yes_width, 1}, confirm->asked_by.x, confirm->asked_by.y);
    Rect yes = pointed_at ? rect_cut_right(&buttons, yes_width) : rect_cut_left(&buttons, yes_width + 1);
    draw_button(&ui->canvas, &yes, 'y', confirm->question.yes, true);
    draw_button(&ui->canvas, &buttons, 'n', "not now", false);
}

/* Where a click on a hint opened this dialog, a second click could hit the hint that has taken its place. */
static bool hint_is_safe(Ui *ui) {
    return ((Confirm *)ui_state(ui, &CONFIRM_DIALOG))->asked_by.kind != INPUT_CLICK;
}

static const Action ACTIONS[] = {
    {.key = 'y', .hint = "yes", .help = "Go ahead", .run = agree, .applies = hint_is_safe, .spends = true},
    {.key = 'y', .help = "Go ahead", .run = agree, .spends = true},
    {.key = 'n', .hint = "no", .help = "Leave things as they are", .run = ui_close},
    {.key = K_ENTER, .twin = ' ', .help = "Nothing: it takes y or n", .run = insist},
};

static const View CONFIRM_DIALOG = {
    .name = "Are you sure?",
    .about = "This cannot be undone, so it takes a key of its own.",
    .state_size = sizeof(Confirm),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void ui_confirm(Ui *ui, Question question, const char *format, ...) {
    Confirm *confirm = ui_state(ui, &CONFIRM_DIALOG);
    FORMAT_TEXT(text, format);
    text_copy(confirm->text, sizeof confirm->text, text);
    confirm->question = question;
    confirm->asked_by = ui->last_input;
    /* So that the backup which a sold claim or a new game leaves is up to date. */
    ui->wants_save_now = true;
    ui_open(ui, &CONFIRM_DIALOG);
}

void ui_withdraw_question(Ui *ui) {
    if (ui_top_view(ui) == &CONFIRM_DIALOG) {
        ui_close(ui);
    }
}
