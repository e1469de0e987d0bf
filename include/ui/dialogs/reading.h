/* What the dialogs that are only read have in common. */
#ifndef PAYDIRT_UI_DIALOGS_READING_H
#define PAYDIRT_UI_DIALOGS_READING_H

#include "ui/actions.h"
#include "ui/widgets/sheet.h"

/* The first member of such a dialog's state. */
typedef struct {
    List scroll;
    Sheet sheet;
} Reading;

/* Empties the sheet, and fits it to the window. */
Sheet *reading_begin(Ui *ui, const View *dialog, Rect body, int label_width);
/* Leaves `picture_rows` free above the text where there is room, and returns them. Enter's button is
 * `button`. */
Rect reading_draw(Ui *ui, const View *dialog, Rect body, const char *title, const char *button,
                  int picture_rows);

/* For the dialog's table. */
void reading_enter(Ui *ui);
bool reading_scrolls(Ui *ui);
/* Scrolls on by a page, and says whether there was more to read. */
bool reading_turns_page(Ui *ui);

#define READING_SCROLL_ACTION                                                                    \
    {                                                                                            \
        .key = K_UP, .twin = K_DOWN, .hint = "scroll", .help = "Scroll", .run = ui_move_in_list, \
        .applies = reading_scrolls                                                               \
    }

#define READING_ACTIONS                                                                  \
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = ui_close, .spends = true}, \
        {.key = ' ', .help = "Go on", .run = ui_close, .spends = true}, READING_SCROLL_ACTION

/* True for a key that shows that the player wants to get on: a digit, Tab, Shift-Tab, `s`, `g`, `.` or `L`.
 */
bool reading_gives_way(Ui *ui, int key);

/* Opens one with any text. Each line is a paragraph, or an item of a list where it starts with "• ". */
void ui_report(Ui *ui, const char *title, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
