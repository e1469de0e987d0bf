#include "ui/dialogs/reading.h"

#include "ui/widgets/panel.h"

#include <string.h>

Sheet *reading_begin(Ui *ui, const View *dialog, Rect body, int label_width) {
    enum { WIDEST = 66 };
    Reading *reading = ui_state(ui, dialog);
    sheet_begin(&reading->sheet, int_min(WIDEST, body.width - 4), label_width);
    return &reading->sheet;
}

Rect reading_draw(Ui *ui, const View *dialog, Rect body, const char *title, const char *button,
                  int picture_rows) {
    Reading *reading = ui_state(ui, dialog);
    Sheet *sheet = &reading->sheet;
    const int spare = body.height - 2 - sheet->count;
    picture_rows = spare > picture_rows ? picture_rows : 0;
    const int margin = spare - picture_rows >= 2 ? 1 : 0;
    const int top = picture_rows > 0 ? picture_rows + 1 : margin;
    Rect area = draw_dialog(&ui->canvas, body, sheet->width, top + sheet->count + margin, title);
    Rect edge = panel_bottom_edge(rect_inset(area, -2, -1));
    draw_button_right(&ui->canvas, &edge, K_ENTER, button, true);
    Rect picture = rect_cut_top(&area, top);
    draw_sheet(&ui->canvas, area, sheet, &reading->scroll);
    return rect_cut_top(&picture, picture_rows);
}

static Reading *topmost(Ui *ui) {
    return ui_state(ui, ui_top_view(ui));
}

void reading_enter(Ui *ui) {
    topmost(ui)->scroll = (List){0};
}

bool reading_scrolls(Ui *ui) {
    return topmost(ui)->scroll.count > 1;
}

bool reading_turns_page(Ui *ui) {
    List *scroll = &topmost(ui)->scroll;
    const bool has_more = scroll->chosen < scroll->count - 1;
    list_move(scroll, K_PAGE_DOWN);
    ui_drop_held_keys(ui);
    return has_more;
}

bool reading_gives_way(Ui *ui, int key) {
    (void)ui;
    return (key >= '0' && key <= '9') || key == K_TAB || key == K_BACK_TAB || key == 's' || key == 'g' ||
           key == GOAL_KEY || key == LOG_KEY;
}

typedef struct {
    Reading reading;
    char title[96];
    char text[3072];
} Note;

static const View NOTE_DIALOG;
static const char BULLET[] = "• ";

static void draw_note(Ui *ui, Rect body) {
    const Note *note = ui_state(ui, &NOTE_DIALOG);
    Sheet *sheet = reading_begin(ui, &NOTE_DIALOG, body, 2);
    for (const char *line = note->text; *line != '\0';) {
        const int length = (int)strcspn(line, "\n");
        const int bullet = strncmp(line, BULLET, strlen(BULLET)) == 0 ? (int)strlen(BULLET) : 0;
        if (bullet > 0) {
            sheet_fact(sheet, "•", INK_TEXT, "%.*s", length - bullet, line + bullet);
        } else {
            if (line != note->text) {
                sheet_gap(sheet);
            }
            sheet_text(sheet, INK_TEXT, "%.*s", length, line);
        }
        line += length + (line[length] == '\n');
    }
    reading_draw(ui, &NOTE_DIALOG, body, note->title, "play on", 0);
}

/* A note cannot be opened again, so the keys that close it first show the rest. */
static bool shows_the_rest(Ui *ui, int key) {
    return (key == K_ENTER || key == ' ') && reading_turns_page(ui);
}

static const Action ACTIONS[] = {READING_ACTIONS};

static const View NOTE_DIALOG = {
    .name = "Note",
    .state_size = sizeof(Note),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_note,
    .enter = reading_enter,
    .intercept = shows_the_rest,
};

void ui_report(Ui *ui, const char *title, const char *format, ...) {
    Note *note = ui_state(ui, &NOTE_DIALOG);
    PRINT_ARGUMENTS(note->text, sizeof note->text, 0, format);
    text_copy(note->title, sizeof note->title, title);
    ui_open(ui, &NOTE_DIALOG);
}
