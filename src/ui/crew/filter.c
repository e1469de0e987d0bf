#include "ui/crew/filter.h"

#include "base/text.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef enum { ROW_SHOW, ROW_SHAPE, ROW_SET, ROW_PIPS, ROW_COUNT } Row;

static const char *const ROW_NAMES[ROW_COUNT] = {"Show", "Shape", "Set", "Pips"};
static const char *const SHOW_NAMES[] = {"spare", "junk"};
static const char *const PIPS_NAMES[] = {"1 pip", "1-2 pips", "1-3 pips", "1-4 pips"};

/* Each row's choices, after a first one that matches anything. */
static const struct {
    const char *const *names;
    int count;
} CHOICES[ROW_COUNT] = {
    [ROW_SHOW] = {SHOW_NAMES, COUNT_OF(SHOW_NAMES)},
    [ROW_SHAPE] = {SHAPE_IDS, SHAPE_COUNT},
    [ROW_SET] = {SET_NAMES, SET_COUNT},
    [ROW_PIPS] = {PIPS_NAMES, COUNT_OF(PIPS_NAMES)},
};

typedef struct {
    List rows;
    BagFilter *filter;
    int matches;
} Chooser;

static const View FILTER_DIALOG;

static int choice_in_mask(uint32_t mask) {
    int choice = 0;
    for (; mask != 0; mask >>= 1) {
        choice++;
    }
    return choice;
}

static int choice_of(const BagFilter *filter, Row row) {
    const int choices[ROW_COUNT] = {filter->useless ? 2 : filter->spare, choice_in_mask(filter->shapes),
                                    choice_in_mask(filter->sets), filter->most_pips};
    return choices[row];
}

static void choose(BagFilter *filter, Row row, int choice) {
    const uint32_t mask = UINT32_C(1) << choice >> 1;
    if (row == ROW_SHOW) {
        filter->spare = choice > 0;
        filter->useless = choice > 1;
    } else if (row == ROW_PIPS) {
        filter->most_pips = choice;
    } else {
        *(row == ROW_SHAPE ? &filter->shapes : &filter->sets) = mask;
    }
}

void filter_describe(const BagFilter *filter, char *text, size_t size) {
    text_copy(text, size, "");
    for (Row row = 0; row < ROW_COUNT; row++) {
        if (choice_of(filter, row) > 0) {
            text_append(text, size, "%s%s", text[0] != '\0' ? ", " : "",
                        CHOICES[row].names[choice_of(filter, row) - 1]);
        }
    }
}

static Chooser *chooser_of(Ui *ui) {
    return ui_state(ui, &FILTER_DIALOG);
}

static void count_matches(Ui *ui) {
    int indices[BAG_CAPACITY];
    chooser_of(ui)->matches = bag_select(ui->game, chooser_of(ui)->filter, indices);
}

static void change(Ui *ui, int key) {
    const Chooser *chooser = chooser_of(ui);
    const Row row = (Row)chooser->rows.chosen;
    const int count = CHOICES[row].count + 1;
    choose(chooser->filter, row, (choice_of(chooser->filter, row) + (key == K_LEFT ? count - 1 : 1)) % count);
    count_matches(ui);
}

static void clear(Ui *ui, int key) {
    (void)key;
    *chooser_of(ui)->filter = (BagFilter){0};
    count_matches(ui);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 32, NAME_WIDTH = 9 };
    Canvas *canvas = &ui->canvas;
    Chooser *chooser = chooser_of(ui);
    Rect area = draw_dialog(canvas, body, WIDTH, ROW_COUNT + 2, "Filter");
    Rect buttons = rect_cut_bottom(&area, 1);
    for (ListRow row = list_begin(canvas, &chooser->rows, area, ROW_COUNT, 1, K_RIGHT); list_next(&row);) {
        const int choice = choice_of(chooser->filter, (Row)row.index);
        Rect rect = row.rect;
        draw_text(canvas, rect_cut_left(&rect, NAME_WIDTH), INK_DIM, "%s", ROW_NAMES[row.index]);
        list_on_click(&row, draw_span(canvas, &rect, INK_KEY, " ◂ "), K_LEFT);
        list_on_click(&row, draw_span_right(canvas, &rect, INK_KEY, " ▸ "), K_RIGHT);
        draw_centered(canvas, rect, choice > 0 ? INK_STRONG : INK_TEXT, "%s",
                      choice > 0 ? CHOICES[row.index].names[choice - 1] : "any");
    }
    char label[32];
    text_format(label, sizeof label, "show %d", chooser->matches);
    draw_button(canvas, &buttons, K_ENTER, label, true);
    draw_button(canvas, &buttons, 'c', "clear", true);
}

static const Action ACTIONS[] = {
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "change", .help = "Change the chosen row", .run = change},
    CHOOSE_ACTION("Choose a row"),
    {.key = K_ENTER, .hint = "done", .help = "Back to the bag", .run = ui_close_dialog},
    {.key = 'c', .hint = "clear", .help = "Show every mod again", .run = clear},
};

static const View FILTER_DIALOG = {
    .name = "Filter",
    .about =
        "A spare mod is one that nobody wears. Junk is a spare mod that would beat nobody's, even at level "
        "15. Back in the bag, a scraps all that the filter shows.",
    .state_size = sizeof(Chooser),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = count_matches,
};

void filter_open(Ui *ui, BagFilter *filter) {
    chooser_of(ui)->filter = filter;
    ui_open(ui, &FILTER_DIALOG);
}
