#include "ui/board/arranging.h"

#include "base/text.h"
#include "galleries/sentences.h"

#include <string.h>

/* Never shown: it gives the state a place that the help and other dialogs can find too. */
static const View ARRANGING = {.name = "Arranging", .state_size = sizeof(Arranging)};

void arranging_begin(Ui *ui, const BoardKeeper *keeper, int board) {
    Arranging *arranging = ui_state(ui, &ARRANGING);
    if (arranging->keeper != keeper || arranging->board != board) {
        editor_begin(&arranging->editor);
        arranging->look = LOOK_COMPLETE;
    }
    editor_let_go(&arranging->editor);
    arranging->keeper = keeper;
    arranging->board = board;
    arranging->clicked = NONE;
}

Arranging *arranging_now(Ui *ui) {
    Arranging *arranging = ui_state(ui, &ARRANGING);
    arranging->kit = arranging->keeper->kit(ui);
    arranging->layout = arranging->keeper->layout(ui);
    editor_settle(&arranging->editor, arranging->kit, arranging->layout);
    return arranging;
}

bool arranging_holds(Ui *ui) {
    return editor_holds(&arranging_now(ui)->editor);
}

bool arranging_can_let_go(Ui *ui) {
    return arranging_holds(ui) || arranging_now(ui)->editor.marked != 0;
}

bool arranging_has_spares(Ui *ui) {
    return arranging_now(ui)->editor.spare != NO_PIECE;
}

bool arranging_has_fittings(Ui *ui) {
    const Kit *kit = arranging_now(ui)->kit;
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit->of[piece].count > 0 && kit_piece(kit, piece)->layer == LAYER_FITTING) {
            return true;
        }
    }
    return false;
}

/* A smaller board has no use for groups or a chart, and a new player is spared their keys. */
bool arranging_is_large(Ui *ui) {
    return arranging_now(ui)->kit->stage.galleries == MAX_GALLERIES;
}

static bool differ(const BoardLayout *a, const BoardLayout *b) {
    return memcmp(a, b, sizeof *a) != 0;
}

static void change_to(Ui *ui, const BoardLayout *layout, const char *what) {
    Arranging *arranging = arranging_now(ui);
    const double before = board_run(arranging->kit, arranging->layout, NULL);
    const double after = board_run(arranging->kit, layout, NULL);
    if (after == before) {
        ui_say(ui, INK_INFO, "%s The haul is still %s.", what, load_label(after).text);
    } else {
        ui_say(ui, after > before ? INK_GOOD : INK_WARN, "%s The haul %s from %s to %s.", what,
               after > before ? "rises" : "falls", load_label(before).text, load_label(after).text);
    }
    editor_let_go(&arranging->editor);
    arranging->keeper->lay_out(ui, layout);
}

void arranging_note_step(Ui *ui) {
    Arranging *arranging = arranging_now(ui);
    layout_stack_push(&arranging->editor.undo, arranging->layout);
    arranging->editor.redo.count = 0;
}

bool arranging_lay_out(Ui *ui, const BoardLayout *layout, const char *what) {
    Arranging *arranging = arranging_now(ui);
    const char *fault = layout_fault(layout, arranging->kit);
    if (fault != NULL) {
        ui_say(ui, INK_WARN, "%s", fault);
    } else if (differ(layout, arranging->layout)) {
        arranging_note_step(ui);
        change_to(ui, layout, what);
    } else {
        editor_let_go(&arranging->editor);
    }
    return fault == NULL;
}

static void retrace(Ui *ui, Arranging *arranging, bool back) {
    LayoutStack *from = back ? &arranging->editor.undo : &arranging->editor.redo;
    while (from->count > 0) {
        BoardLayout layout = from->steps[--from->count];
        layout_trim(&layout, arranging->kit);
        if (differ(&layout, arranging->layout)) {
            layout_stack_push(back ? &arranging->editor.redo : &arranging->editor.undo, arranging->layout);
            change_to(ui, &layout, back ? "Undone." : "Redone.");
            return;
        }
    }
    ui_say(ui, INK_DIM, "Nothing to %s.", back ? "undo" : "redo");
}

static void put_down(Ui *ui, Arranging *arranging) {
    Editor *editor = &arranging->editor;
    const BoardLayout preview = editor_preview(editor, arranging->kit, arranging->layout);
    const int held = editor->held;
    const int ousted = held != NO_PIECE && editor->from == THE_TRAY
                           ? arranging->layout->at[kit_piece(arranging->kit, held)->layer][editor->berth]
                           : NO_PIECE;
    char what[96] = "Moved.";
    if (ousted != NO_PIECE && layout_spare_count(&preview, arranging->kit, ousted) >
                                  layout_spare_count(arranging->layout, arranging->kit, ousted)) {
        text_format(what, sizeof what, "%s joins the spares.", kit_piece(arranging->kit, ousted)->entry.name);
    } else if (held != NO_PIECE && (editor->in_tray || editor->from == THE_TRAY)) {
        text_copy(what, sizeof what, editor->in_tray ? "Removed." : "Placed.");
    }
    if (arranging_lay_out(ui, &preview, what)) {
        editor->in_tray = false;
    }
}

static void pick_up(Ui *ui, Arranging *arranging) {
    Editor *editor = &arranging->editor;
    const int piece = editor_chosen(editor, arranging->layout);
    if (editor->marked != 0) {
        editor_pick_up_group(editor);
    } else if (editor->in_tray) {
        editor_take_spare(editor, arranging->kit, arranging->layout, piece);
    } else if (piece != NO_PIECE) {
        editor_pick_up(editor, piece);
    } else if (editor->spare != NO_PIECE) {
        editor_take_spare(editor, arranging->kit, arranging->layout, editor->spare);
    } else {
        ui_say(ui, INK_DIM, "This berth is empty. Choose a piece to pick up.");
    }
}

/* A click chooses a berth, and a click on the chosen one is Enter. A click on a spare takes it. */
static void enter(Ui *ui, Arranging *arranging) {
    Editor *editor = &arranging->editor;
    const int clicked = arranging->clicked;
    arranging->clicked = NONE;
    if (clicked >= MAX_BERTHS) {
        editor_take_spare(editor, arranging->kit, arranging->layout, clicked - MAX_BERTHS);
    } else if (clicked != NONE && (editor->in_tray || clicked != editor->berth)) {
        editor_go_to(editor, arranging->kit, clicked);
    } else {
        (editor_holds(editor) ? put_down : pick_up)(ui, arranging);
    }
}

static bool take_next_spare(Arranging *arranging, int step, bool only_fittings) {
    Editor *editor = &arranging->editor;
    const Kit *kit = arranging->kit;
    const int count = kit->catalogue->piece_count;
    const int first =
        int_max(0, editor->spare) + (editor->held != NO_PIECE && editor->from == THE_TRAY ? step : 0);
    /* A sixth of the crew is still to be had from the tray, to take another's place. */
    const bool crew_is_full = layout_recruit_count(arranging->layout, kit) >= MOST_RECRUITS_ON_BOARD;
    for (int i = 0; i < count; i++) {
        const int piece = (first + i * step + 2 * count) % count;
        if (layout_spare_count(arranging->layout, kit, piece) > 0 &&
            !(crew_is_full && kit_piece(kit, piece)->source == SOURCE_RECRUIT) &&
            (!only_fittings || kit_piece(kit, piece)->layer == LAYER_FITTING)) {
            editor_take_spare(editor, kit, arranging->layout, piece);
            return true;
        }
    }
    return false;
}

static void pick_up_fitting(Ui *ui, Arranging *arranging) {
    Editor *editor = &arranging->editor;
    const int fitting = arranging->layout->at[LAYER_FITTING][editor->berth];
    if (fitting != NO_PIECE && !editor->in_tray && fitting != editor->held) {
        editor_pick_up(editor, fitting);
    } else if (!take_next_spare(arranging, 1, true)) {
        ui_say(ui, INK_DIM, "No fitting lies here, and none is spare.");
    }
}

static void remove_chosen(Ui *ui, Arranging *arranging) {
    const BoardLayout without = editor_without_chosen(&arranging->editor, arranging->kit, arranging->layout);
    if (!differ(&without, arranging->layout) && !editor_holds(&arranging->editor)) {
        ui_say(ui, INK_DIM, "There is nothing here to take off.");
    }
    arranging_lay_out(ui, &without, "Removed.");
}

static void mark(Editor *editor) {
    editor->berth = editor->holds_group ? editor->from : editor->berth;
    editor->marked ^= editor->holds_group ? 0 : set_of(editor->berth);
    editor->held = NO_PIECE;
    editor->holds_group = editor->in_tray = false;
}

static void move(Ui *ui, Arranging *arranging, int key) {
    Editor *editor = &arranging->editor;
    const int before = editor->berth;
    const int far = (key == K_END) - (key == K_HOME);
    editor_step(editor, arranging->kit, arranging->layout,
                (key == K_DOWN || key == K_PAGE_DOWN) - (key == K_UP || key == K_PAGE_UP),
                (key == K_RIGHT) - (key == K_LEFT) + far * MAX_PIECES);
    if (editor->holds_group && editor->berth == before) {
        ui_say(ui, INK_DIM, "The group can go no further that way.");
    }
}

void arranging_press(Ui *ui) {
    Arranging *arranging = arranging_now(ui);
    /* The last answer would hide what the desk has to say of the next move. */
    ui->message.until = 0;
    switch (ui->key) {
    case K_ENTER:
        enter(ui, arranging);
        break;
    case K_ESCAPE:
        editor_let_go(&arranging->editor);
        break;
    case 'n':
    case 'N':
        if (!take_next_spare(arranging, ui->key == 'n' ? 1 : -1, false)) {
            ui_say(ui, INK_DIM, "Only crew are spare, and five are on the board. ↓ goes to them.");
        }
        break;
    case 'f':
        pick_up_fitting(ui, arranging);
        break;
    case 'x':
        remove_chosen(ui, arranging);
        break;
    case 'u':
    case 'r':
        retrace(ui, arranging, ui->key == 'u');
        break;
    case 'v':
        arranging->look = arranging->showed_pictures ? LOOK_CHART : LOOK_PICTURES;
        break;
    case 'm':
        mark(&arranging->editor);
        break;
    case 'w':
        editor_widen(&arranging->editor, arranging->kit, arranging->layout);
        break;
    default:
        move(ui, arranging, ui->key);
    }
}
