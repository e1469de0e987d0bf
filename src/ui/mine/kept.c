#include "ui/mine/kept.h"

#include "galleries/sentences.h"
#include "ui/actions.h"
#include "ui/board/arranging.h"
#include "ui/dialogs/confirm.h"
#include "ui/mine/scene.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <string.h>

static const View KEPT_DIALOG;

static List *places(Ui *ui) {
    return ui_state(ui, &KEPT_DIALOG);
}

static BoardLayout kept_layout(const Game *game, int place) {
    BoardLayout layout = game->state.galleries.kept[place];
    layout_trim(&layout, &game->rates.kit);
    return layout;
}

static bool is_kept(const Game *game, int place) {
    const BoardLayout *layout = &game->state.galleries.kept[place];
    return (layout_filled(layout, LAYER_PIECE) | layout_filled(layout, LAYER_FITTING)) != 0;
}

static bool chosen_is_kept(Ui *ui) {
    return is_kept(ui->game, places(ui)->chosen);
}

static void draw_row(Ui *ui, const ListRow *row) {
    const Game *game = ui->game;
    const BoardLayout layout = kept_layout(game, row->index);
    Rect line = row->rect;
    draw_span(&ui->canvas, &line, INK_STRONG, "%c  ", 'A' + row->index);
    if (!is_kept(game, row->index)) {
        list_button(row, &line, K_ENTER, "keep here");
        draw_text(&ui->canvas, line, INK_DIM, "empty");
        return;
    }
    list_button(row, &line, 'w', "replace");
    rect_cut_right(&line, 1);
    if (memcmp(&layout, &game->state.galleries.layout, sizeof layout) == 0) {
        draw_span_right(&ui->canvas, &line, INK_INFO, "in use");
    } else {
        list_button(row, &line, K_ENTER, "lay out");
    }
    draw_text(&ui->canvas, line, INK_MONEY, "haul %s",
              load_label(board_run(&game->rates.kit, &layout, NULL)).text);
}

static void draw(Ui *ui, Rect body) {
    enum { LIST_WIDTH = 44 };
    const BoardLayout layout = kept_layout(ui->game, places(ui)->chosen);
    BoardSight sight = board_sight(&ui->game->rates.kit, &layout);
    sight.look = LOOK_COMPLETE;
    /* The last row is left for messages. */
    rect_cut_bottom(&body, !ui->compact);
    Rect list = rect_cut_top(&body, KEPT_LAYOUTS + 2);
    list = draw_panel(&ui->canvas, rect_centered(list, LIST_WIDTH, list.height), "Kept layouts");
    for (ListRow row = list_begin(&ui->canvas, places(ui), list, KEPT_LAYOUTS, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row);
    }
    scene_draw(ui, body, &sight, false);
}

static void say_kept(Ui *ui) {
    ui_say(ui, INK_GOOD, "The layout is kept as %c.", 'A' + places(ui)->chosen);
}

static void keep(Ui *ui) {
    const Command command = {.kind = COMMAND_KEEP_LAYOUT, .subject = places(ui)->chosen};
    if (chosen_is_kept(ui)) {
        ui_confirm(
            ui, (Question){.title = "Replace it?", .yes = "replace", .command = command, .after = say_kept},
            "The layout kept as %c is forgotten, and the board is kept as it stands now.",
            'A' + command.subject);
    } else if (ui_do(ui, command)) {
        say_kept(ui);
    }
}

static void lay_out(Ui *ui) {
    const BoardLayout layout = kept_layout(ui->game, places(ui)->chosen);
    ui_close(ui);
    arranging_lay_out(ui, &layout, "Laid out.");
}

void kept_open(Ui *ui) {
    ui_open(ui, &KEPT_DIALOG);
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose a place"),
    {.key = K_ENTER,
     .hint = "lay out",
     .help = "Lay it out; u undoes that",
     .run = lay_out,
     .applies = chosen_is_kept},
    {.key = K_ENTER, .hint = "keep here", .help = "Keep the board as it stands", .run = keep},
    {.key = 'w',
     .hint = "replace",
     .help = "Keep the board in place of this one",
     .run = keep,
     .applies = chosen_is_kept},
};

static const View KEPT_DIALOG = {
    .name = "Kept layouts",
    .about = "Keep a layout before you try another. Each haul is what it would bring today.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
};
