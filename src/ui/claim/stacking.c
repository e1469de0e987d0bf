#include "ui/claim/stacking.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    List list; /* its rows are the worlds after the Earth, which has no law */
    int world;
    BitSet *added;
} Stacking;

static const View STACKING_DIALOG;

BitSet stacking_laws(int world, BitSet added) {
    return (added | set_of(world)) & ~set_of(EARTH);
}

static void draw_law(Ui *ui, const ListRow *row, const Stacking *stacking) {
    const int world = row->index + 1;
    const bool in_force = set_has(stacking_laws(stacking->world, *stacking->added), world);
    Rect line = row->rect;
    list_on_click(row, line, K_ENTER);
    draw_span(&ui->canvas, &line, in_force ? INK_GOOD : INK_DIM, in_force ? "[✓] " : "[ ] ");
    draw_span(&ui->canvas, &line, in_force ? INK_STRONG : INK_TEXT, "%s",
              ui->game->content->worlds[world].law.entry.name);
    draw_right(&ui->canvas, line, INK_DIM, "%s",
               world == stacking->world ? "its own" : ui->game->content->worlds[world].entry.name);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 52, TEXT_ROWS = 4 };
    Canvas *canvas = &ui->canvas;
    const Content *content = ui->game->content;
    Stacking *stacking = ui_state(ui, &STACKING_DIALOG);
    const int rows = content->world_count - 1;
    const int laws = set_size(stacking_laws(stacking->world, *stacking->added));
    const double best =
        ui->game->state.travels.records[stacking->world].best_seconds[int_min(laws, MAX_LAWS)];
    Rect area = draw_dialog(canvas, body, WIDEST, rows + 1 + (ui->compact ? 0 : TEXT_ROWS),
                            text_printf("Laws for %s", content->worlds[stacking->world].entry.name).text);
    Rect edge = panel_bottom_edge(rect_inset(area, -2, -1));
    draw_button_right(canvas, &edge, K_ESCAPE, "done", true);
    Rect record = rect_cut_bottom(&area, 1);
    draw_fact(canvas, &record, text_printf("Your best with %s", ui_count(ui, laws, "law").text).text,
              INK_STRONG, "%s", best > 0 ? format_duration(best).text : "none yet");
    for (ListRow row = list_begin(canvas, &stacking->list, rect_cut_top(&area, rows), rows, 1, K_ENTER);
         list_next(&row);) {
        draw_law(ui, &row, stacking);
    }
    if (!ui->compact) {
        draw_rule(canvas, &area, "");
        const Law *law = &content->worlds[stacking->list.chosen + 1].law;
        draw_paragraph(canvas, &area, INK_DIM, "%s",
                       law->board != LAW_NONE ? law_sentence(law->board, LAW_STACKED).text : law->entry.text);
    }
}

static void toggle(Ui *ui) {
    const Stacking *stacking = ui_state(ui, &STACKING_DIALOG);
    const int world = stacking->list.chosen + 1;
    if (world == stacking->world) {
        ui_say(ui, INK_WARN, "A world's own law always holds.");
    } else {
        *stacking->added ^= set_of(world);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "add or drop", .help = "Add the chosen law, or drop it", .run = toggle},
    {.key = ' ', .help = "Add the chosen law, or drop it", .run = toggle},
    CHOOSE_ACTION("Choose a law"),
};

static const View STACKING_DIALOG = {
    .name = "More laws",
    .about = "An added law brings its burden and none of its gifts. Each pays more deeds on leaving, and "
             "each number of laws has its own record.",
    .state_size = sizeof(Stacking),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void stacking_open(Ui *ui, int world, BitSet *added) {
    Stacking *stacking = ui_state(ui, &STACKING_DIALOG);
    *stacking = (Stacking){.world = world};
    stacking->added = added;
    ui_open(ui, &STACKING_DIALOG);
}
