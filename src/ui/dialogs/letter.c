#include "ui/dialogs/letter.h"

#include "game/systems/letters.h"
#include "ui/dialogs/reading.h"
#include "ui/widgets/sprite.h"

static void draw(Ui *ui, Rect body) {
    enum { PICTURE_ROWS = 4 };
    const Entry *letter = letter_in_post(ui->game);
    Sheet *sheet = reading_begin(ui, &LETTER_DIALOG, body, 0);
    if (letter != NULL) {
        sheet_text(sheet, INK_STRONG, "%s", letter->name);
        sheet_text(sheet, INK_TEXT, "%s", letter->text);
    }
    draw_emblem(&ui->canvas,
                reading_draw(ui, &LETTER_DIALOG, body, "A letter from Odile", "go on", PICTURE_ROWS),
                "envelope", INK_TEXT);
}

static void put_away(Ui *ui, int key) {
    (void)key;
    ui_close(ui);
    ui_do(ui, (Command){.kind = COMMAND_READ_LETTER});
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = put_away, .spends = true},
    {.key = GOAL_KEY, .help = "Go on", .run = put_away, .spends = true},
    {.key = K_ESCAPE, .help = "Go on", .run = put_away},
    READING_SCROLL_ACTION,
};

const View LETTER_DIALOG = {
    .name = "Letter",
    .about = "Odile writes when you sell a claim, and when she has not heard from you for a while.",
    .state_size = sizeof(Reading),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
};
