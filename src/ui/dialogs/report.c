#include "ui/dialogs/report.h"

#include "base/text.h"
#include "ui/dialogs/reading.h"

#include <string.h>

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

static const Action ACTIONS[] = {READING_ACTIONS};

static const View NOTE_DIALOG = {
    .name = "Note",
    .state_size = sizeof(Note),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_note,
    .enter = reading_enter,
};

void ui_report(Ui *ui, const char *title, const char *format, ...) {
    Note *note = ui_state(ui, &NOTE_DIALOG);
    PRINT_ARGUMENTS(note->text, sizeof note->text, 0, format);
    text_copy(note->title, sizeof note->title, title);
    ui_open(ui, &NOTE_DIALOG);
}
