#include "game/engine/start.h"
#include "ui/dialogs/confirm.h"
#include "ui/mine/scene.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

typedef enum {
    ROW_THEME,
    ROW_NOTATION,
    ROW_MOTION,
    ROW_BELL,
    ROW_MOUSE,
    ROW_AWAY,
    ROW_START_OVER,
    ROW_COUNT
} Row;

enum { MOST_CHOICES = 4 };

static const struct {
    const char *name, *about;
    const char *choices[MOST_CHOICES];
} ROWS[ROW_COUNT] = {
    [ROW_THEME] = {"Theme",
                   "Auto follows your terminal's background, or paints a dark one.",
                   {"auto", "dark", "light", "no colour"}},
    [ROW_NOTATION] = {"Numbers",
                      "Short names (while they last), scientific or engineering.",
                      {"12.3M", "1.23e7", "12.3e6"}},
    [ROW_MOTION] = {"Less motion", "Stills the mine, and shows spins and fights at once.", {"off", "on"}},
    [ROW_BELL] = {"Bell", "Rings the terminal's bell when a glint appears.", {"off", "on"}},
    [ROW_MOUSE] = {"Mouse",
                   "Off, the terminal selects text as usual. Keys still do everything.",
                   {"off", "on"}},
    [ROW_AWAY] = {"Away production",
                  "On, the mine pays in full while the game is closed or asleep.",
                  {"off", "on"}},
    [ROW_START_OVER] = {"Start over", "Begins a new game. The old one is kept as a backup.", {NULL}},
};

static bool *switch_of(Settings *settings, Row row) {
    return row == ROW_MOTION  ? &settings->less_motion
           : row == ROW_BELL  ? &settings->bell
           : row == ROW_MOUSE ? &settings->mouse
                              : &settings->away_production;
}

static int value_of(Settings *settings, Row row) {
    return row == ROW_THEME      ? (int)settings->theme
           : row == ROW_NOTATION ? (int)settings->notation
                                 : *switch_of(settings, row);
}

static void step_value(Settings *settings, Row row, int step) {
    if (row == ROW_THEME) {
        settings->theme = (Theme)((value_of(settings, row) + THEME_COUNT + step) % THEME_COUNT);
    } else if (row == ROW_NOTATION) {
        settings->notation = (Notation)((value_of(settings, row) + NOTATION_COUNT + step) % NOTATION_COUNT);
    } else {
        *switch_of(settings, row) ^= true;
    }
}

static Row chosen_row(Ui *ui) {
    return (Row)((List *)ui_state(ui, &SETTINGS_PAGE))->chosen;
}

static const char *overruled_by(const Ui *ui, Row row) {
    return row == ROW_THEME && ui->options.no_color   ? "NO_COLOR or --no-color"
           : row == ROW_MOUSE && ui->options.no_mouse ? "--no-mouse"
                                                      : NULL;
}

static void draw_row(Ui *ui, const ListRow *row) {
    enum { VALUE_WIDTH = 11 };
    Canvas *canvas = &ui->canvas;
    Rect line = row->rect;
    if (row->index == ROW_START_OVER) {
        list_on_click(row, draw_span_right(canvas, &line, INK_BAD, "[erase the game]"), K_ENTER);
    } else {
        const int value = value_of(&ui->game->state.settings, (Row)row->index);
        list_on_click(row, draw_span_right(canvas, &line, INK_KEY, "▸ "), K_RIGHT);
        const Rect place = rect_cut_right(&line, VALUE_WIDTH + 1);
        draw_centered(canvas, place, INK_STRONG, "%s", ROWS[row->index].choices[value]);
        list_on_click(row, place, K_RIGHT);
        list_on_click(row, draw_span_right(canvas, &line, INK_KEY, " ◂"), K_LEFT);
    }
    draw_text(canvas, line, INK_TEXT, "%s", ROWS[row->index].name);
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const ListPage page = draw_list_page(ui, body, "Settings");
    const int rows = page.list.height > 2 * ROW_COUNT ? 2 : 1;
    Rect list = page.list;
    rect_cut_top(&list, rows - 1);
    for (ListRow row = list_begin(canvas, ui_state(ui, &SETTINGS_PAGE), list, ROW_COUNT, rows, K_ENTER);
         list_next(&row);) {
        row.rect.height = 1;
        draw_row(ui, &row);
    }
    const Row row = chosen_row(ui);
    Rect area = draw_detail(ui, &page, ROWS[row].name);
    if (overruled_by(ui, row) != NULL) {
        draw_paragraph(canvas, &area, INK_WARN, "Overruled by %s.", overruled_by(ui, row));
    }
    draw_paragraph(canvas, &area, INK_DIM, "%s", ROWS[row].about);
    if (ui->compact) {
        return;
    }
    Rect foot = rect_cut_bottom(&area, 5);
    scene_draw_close_up(ui, area, NONE);
    draw_rule(canvas, &foot, "Paydirt " PAYDIRT_VERSION);
    draw_paragraph(canvas, &foot, INK_DIM,
                   "The game saves by itself, a moment after all that you do and whenever you leave.");
}

static void start_over(Ui *ui) {
    game_start_over(ui->game);
    ui_forget_game(ui);
    ui->wants_save_now = true;
    ui_say(ui, INK_INFO, "A new game. 'paydirt backups' lists the old one.");
}

static void change(Ui *ui) {
    const Row row = chosen_row(ui);
    if (row == ROW_START_OVER) {
        ui_confirm(ui, (Question){.title = "Start over?", .yes = "erase it", .instead = start_over},
                   "All is lost but your settings: money, renown, crew and achievements.");
        return;
    }
    step_value(&ui->game->state.settings, row, ui->key == K_LEFT ? -1 : 1);
    ui->wants_save = true;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "change", .help = "Change the chosen setting", .run = change, .spends = true},
    CHOOSE_ACTION("Choose a setting"),
    {.key = K_LEFT, .twin = K_RIGHT, .help = "Step through its choices", .run = change},
};

const View SETTINGS_PAGE = {
    .name = "Settings",
    .about = "Settings are kept in the save, and outlast starting over.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 17,
};
