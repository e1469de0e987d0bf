#include "ui/crew/weights.h"

#include "game/model/queries.h"
#include "game/systems/crew/appraisal.h"
#include "ui/actions.h"
#include "ui/crew/cards.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <stdlib.h>

/* The priority has the first row, and the stats those after it. */
enum { ROW_COUNT = GAME_STAT_COUNT + 1 };

typedef struct {
    List rows;
    int recruit;
} Editor;

static const View WEIGHTS_DIALOG;

static Editor *editor_of(Ui *ui) {
    return ui_state(ui, &WEIGHTS_DIALOG);
}

static Wishes wishes_now(Ui *ui) {
    return ui->game->state.crew.members[editor_of(ui)->recruit].wishes;
}

static int *wish_in_row(Wishes *wishes, int row) {
    return row == 0 ? &wishes->priority : &wishes->weights[row - 1];
}

static bool set_wishes(Ui *ui, int recruit, const Wishes *wishes) {
    return ui_do(ui, (Command){.kind = COMMAND_SET_WISHES, .subject = recruit, .detail = wishes});
}

static void step_recruit(Ui *ui, int key) {
    Editor *editor = editor_of(ui);
    const int count = ui->game->content->crew.recruit_count;
    for (int tried = 0; tried < count && (tried == 0 || !roster_has(ui->game, editor->recruit)); tried++) {
        editor->recruit = (editor->recruit + (key == K_LEFT ? count - 1 : 1)) % count;
    }
}

static void adjust(Ui *ui, int key) {
    Wishes wishes = wishes_now(ui);
    *wish_in_row(&wishes, editor_of(ui)->rows.chosen) += key == '+' ? 1 : -1;
    set_wishes(ui, editor_of(ui)->recruit, &wishes);
}

static void copy_mine(Ui *ui, int key) {
    (void)key;
    const int recruit = editor_of(ui)->recruit;
    const Wishes wishes = wishes_for_mine(ui->game, recruit);
    if (set_wishes(ui, recruit, &wishes)) {
        ui_say(ui, INK_GOOD, "These are what the mine wants of %s.", recruit_info(ui, recruit)->short_name);
    }
}

static void copy_to_role(Ui *ui, int key) {
    (void)key;
    const Wishes wishes = wishes_now(ui);
    const Role role = recruit_info(ui, editor_of(ui)->recruit)->role;
    for (int recruit = 0; recruit < ui->game->content->crew.recruit_count; recruit++) {
        if (roster_has(ui->game, recruit) && recruit_info(ui, recruit)->role == role) {
            set_wishes(ui, recruit, &wishes);
        }
    }
    ui_say(ui, INK_GOOD, "Every %s has these weights now.", ROLE_IDS[role]);
}

static void draw_wish(Ui *ui, const ListRow *row, int value) {
    enum { NAME_WIDTH = 19 };
    Canvas *canvas = &ui->canvas;
    Rect rect = row->rect;
    draw_text(canvas, rect_cut_left(&rect, NAME_WIDTH), row->index == 0 ? INK_STRONG : INK_TEXT, "%s",
              row->index == 0 ? "Priority" : STAT_NAMES[row->index - 1]);
    list_on_click(row, draw_span(canvas, &rect, INK_KEY, " - "), '-');
    draw_span(canvas, &rect, value == 0 ? INK_DIM : INK_STRONG, "%2d", value);
    list_on_click(row, draw_span(canvas, &rect, INK_KEY, " + "), '+');
    Rect bar = rect_cut_left(&rect, MAX_WEIGHT);
    canvas_fill(canvas, bar, U'·', INK_FAINT);
    canvas_fill(canvas, rect_cut_left(&bar, abs(value)), value < 0 ? U'×' : U'■',
                value < 0 ? INK_BAD : INK_INFO);
    if (!ui->compact) {
        draw_right(canvas, rect, INK_DIM, "%s",
                   row->index == 0 ? "first pick" : KNACK_IDS[stat_knack((Stat)(row->index - 1))]);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 48 };
    Canvas *canvas = &ui->canvas;
    Editor *editor = editor_of(ui);
    const RecruitInfo *info = recruit_info(ui, editor->recruit);
    Rect area = draw_dialog(canvas, body, WIDTH, ROW_COUNT + 2, "My weights");
    Rect title = rect_cut_top(&area, 1);
    canvas_on_click(canvas, draw_span(canvas, &title, INK_KEY, "← "), K_LEFT);
    canvas_on_click(canvas, draw_span_right(canvas, &title, INK_KEY, " →"), K_RIGHT);
    draw_centered(canvas, title, style_color(info->colour) | STYLE_BOLD, "%s, %s", info->entry.name,
                  ROLE_IDS[info->role]);
    Rect buttons = rect_cut_bottom(&area, ui->compact ? 0 : 1);
    Wishes wishes = wishes_now(ui);
    for (ListRow row = list_begin(canvas, &editor->rows, area, ROW_COUNT, 1, K_NONE); list_next(&row);) {
        draw_wish(ui, &row, *wish_in_row(&wishes, row.index));
    }
    draw_button(canvas, &buttons, K_ENTER, "done", true);
    draw_button(canvas, &buttons, 'm', "as the mine", true);
    draw_button(canvas, &buttons, 'r', "copy to role", true);
}

static const Action ACTIONS[] = {
    {.key = '+', .twin = '-', .hint = "change", .help = "Raise or lower the chosen figure", .run = adjust},
    CHOOSE_ACTION("Choose a stat"),
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "recruit", .help = "Another recruit", .run = step_recruit},
    {.key = K_ENTER, .hint = "done", .help = "Back to the preview", .run = ui_close_dialog},
    {.key = 'm', .help = "Take the weights that the mine gives this recruit", .run = copy_mine},
    {.key = 'r', .help = "Give these weights to everyone in this role", .run = copy_to_role},
};

static const View WEIGHTS_DIALOG = {
    .name = "My weights",
    .about =
        "A weight says how much a recruit wants a stat, from -9 to 9, and the priority multiplies all of "
        "their weights. One with a priority of 0 is given nothing.",
    .state_size = sizeof(Editor),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void weights_open(Ui *ui) {
    if (!roster_has(ui->game, editor_of(ui)->recruit)) {
        step_recruit(ui, K_RIGHT);
    }
    ui_open(ui, &WEIGHTS_DIALOG);
}
