#include "ui/board/arranging.h"

#include "galleries/sentences.h"

#include <string.h>

/* Never shown: it gives the state a place that the help and other dialogs can find too. */
static const View ARRANGING = {.name = "Arranging", .state_size = sizeof(Arranging)};

Editor *arranging_begin(Ui *ui, const Kit *kit, const BoardLayout *layout, LayOut *lay_out, int board) {
    Arranging *arranging = ui_state(ui, &ARRANGING);
    if (board == NONE || board != arranging->board || layout != arranging->editor.layout) {
        *arranging = (Arranging){
            .editor = editor_over(kit, layout), .lay_out = lay_out, .board = board, .look = LOOK_COMPLETE};
    }
    editor_let_go(&arranging->editor);
    arranging->clicked = NONE;
    return &arranging_now(ui)->editor;
}

Arranging *arranging_now(Ui *ui) {
    Arranging *arranging = ui_state(ui, &ARRANGING);
    editor_settle(&arranging->editor);
    return arranging;
}

bool arranging_holds(Ui *ui) {
    return editor_holds(&arranging_now(ui)->editor);
}

bool arranging_has_spares(Ui *ui) {
    return arranging_now(ui)->editor.spare != NO_PIECE;
}

bool arranging_has_fittings(Ui *ui) {
    const Kit *kit = arranging_now(ui)->editor.kit;
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit->of[piece].count > 0 && kit_piece(kit, piece)->layer == LAYER_FITTING) {
            return true;
        }
    }
    return false;
}

/* A smaller board has no use for groups or a chart, and a new player is spared their keys. */
bool arranging_is_large(Ui *ui) {
    return arranging_now(ui)->editor.kit->stage.galleries == MAX_GALLERIES;
}

static bool differ(const BoardLayout *a, const BoardLayout *b) {
    return memcmp(a, b, sizeof *a) != 0;
}

/* A full stack forgets its oldest step. */
static void push(LayoutStack *stack, const BoardLayout *layout) {
    if (stack->count == UNDO_STEPS) {
        memmove(stack->steps, stack->steps + 1, (size_t)--stack->count * sizeof *layout);
    }
    stack->steps[stack->count++] = *layout;
}

static void change_to(Ui *ui, Editor *editor, const BoardLayout *layout, const char *what) {
    const double before = board_run(editor->kit, editor->layout, NULL);
    const double after = board_run(editor->kit, layout, NULL);
    if (after == before) {
        ui_say(ui, INK_INFO, "%s The haul is still %s.", what, load_label(after).text);
    } else {
        ui_say(ui, after > before ? INK_GOOD : INK_WARN, "%s The haul %s from %s to %s.", what,
               after > before ? "rises" : "falls", load_label(before).text, load_label(after).text);
    }
    editor_let_go(editor);
    arranging_now(ui)->lay_out(ui, layout);
}

void arranging_note_step(Ui *ui) {
    Arranging *arranging = arranging_now(ui);
    editor_let_go(&arranging->editor);
    push(&arranging->undo, arranging->editor.layout);
    arranging->redo.count = 0;
}

void arranging_lay_out(Ui *ui, const BoardLayout *layout, const char *what) {
    Editor *editor = &arranging_now(ui)->editor;
    const char *fault = layout_fault(layout, editor->kit);
    if (fault != NULL) {
        ui_say(ui, INK_WARN, "%s", fault);
    } else if (differ(layout, editor->layout)) {
        arranging_note_step(ui);
        change_to(ui, editor, layout, what);
    } else {
        editor_let_go(editor);
    }
}

static void retrace(Ui *ui, Editor *editor, LayoutStack *from, LayoutStack *to) {
    while (from->count > 0) {
        BoardLayout layout = from->steps[--from->count];
        layout_trim(&layout, editor->kit);
        if (differ(&layout, editor->layout)) {
            push(to, editor->layout);
            change_to(ui, editor, &layout, ui->key == 'u' ? "Undone." : "Redone.");
            return;
        }
    }
    ui_say(ui, INK_DIM, "Nothing to %s.", ui->key == 'u' ? "undo" : "redo");
}

static void put_down(Ui *ui, const Editor *editor) {
    const Kit *kit = editor->kit;
    const BoardLayout preview = editor_preview(editor);
    Text what = {"Moved."};
    if (editor->from == THE_TRAY) {
        const int ousted = editor->layout->at[kit_piece(kit, editor->held)->layer][editor->berth];
        const bool leaves = ousted != NO_PIECE && layout_spare_count(&preview, kit, ousted) >
                                                      layout_spare_count(editor->layout, kit, ousted);
        what = leaves ? text_printf("%s joins the spares.", kit_piece(kit, ousted)->entry.name)
                      : (Text){"Placed."};
    }
    arranging_lay_out(ui, &preview, what.text);
}

/* A click chooses a berth, and a click on the chosen one is Enter. A click on a spare takes it, and so does
 * Enter on an empty berth. */
static void enter(Ui *ui, Editor *editor, int clicked) {
    if (clicked >= MAX_BERTHS) {
        editor_take_spare(editor, clicked - MAX_BERTHS);
    } else if (clicked != NONE && (editor->in_tray || clicked != editor->berth)) {
        editor_go_to(editor, clicked);
    } else if (editor_holds(editor)) {
        put_down(ui, editor);
    } else if (!editor->in_tray && editor_chosen(editor) != NO_PIECE) {
        editor_pick_up(editor, editor_chosen(editor));
    } else if (editor->spare != NO_PIECE) {
        editor_take_spare(editor, editor->spare);
    } else {
        ui_say(ui, INK_DIM, "This berth is empty. Choose a piece to pick up.");
    }
}

static bool take_next_spare(Editor *editor, int step, bool only_fittings) {
    const Kit *kit = editor->kit;
    const int count = kit->catalogue->piece_count;
    const int first =
        int_max(0, editor->spare) + (editor->held != NO_PIECE && editor->from == THE_TRAY ? step : 0);
    /* A sixth of the crew is still to be had from the tray, to take another's place. */
    const bool crew_is_full = layout_recruit_count(editor->layout, kit) >= MOST_RECRUITS_ON_BOARD;
    for (int i = 0; i < count; i++) {
        const int piece = (first + i * step + 2 * count) % count;
        if (layout_spare_count(editor->layout, kit, piece) > 0 &&
            !(crew_is_full && kit_piece(kit, piece)->source == SOURCE_RECRUIT) &&
            (!only_fittings || kit_piece(kit, piece)->layer == LAYER_FITTING)) {
            editor_take_spare(editor, piece);
            return true;
        }
    }
    return false;
}

static void pick_up_fitting(Ui *ui, Editor *editor) {
    const int fitting = editor->layout->at[LAYER_FITTING][editor->berth];
    if (fitting != NO_PIECE && !editor->in_tray && fitting != editor->held) {
        editor_pick_up(editor, fitting);
    } else if (!take_next_spare(editor, 1, true)) {
        ui_say(ui, INK_DIM, "No fitting lies here, and none is spare.");
    }
}

static void remove_chosen(Ui *ui, const Editor *editor) {
    const BoardLayout without = editor_without_chosen(editor);
    if (!differ(&without, editor->layout) && !editor_holds(editor)) {
        ui_say(ui, INK_DIM, "There is nothing here to take off.");
    }
    arranging_lay_out(ui, &without, "Removed.");
}

static void move(Ui *ui, Editor *editor, int key) {
    const int before = editor->berth;
    const int far = (key == K_END) - (key == K_HOME);
    editor_step(editor, (key == K_DOWN || key == K_PAGE_DOWN) - (key == K_UP || key == K_PAGE_UP),
                (key == K_RIGHT) - (key == K_LEFT) + far * MAX_PIECES);
    if (editor->group != 0 && editor->berth == before) {
        ui_say(ui, INK_DIM, "The group can go no further that way.");
    }
}

void arranging_press(Ui *ui) {
    Arranging *arranging = arranging_now(ui);
    Editor *editor = &arranging->editor;
    /* The last answer would hide what the desk has to say of the next move. */
    ui->message.until = 0;
    switch (ui->key) {
    case K_ENTER:
        enter(ui, editor, arranging->clicked);
        arranging->clicked = NONE;
        break;
    case K_ESCAPE:
        editor_let_go(editor);
        break;
    case 'n':
    case 'N':
        if (!take_next_spare(editor, ui->key == 'n' ? 1 : -1, false)) {
            ui_say(ui, INK_DIM, "Only crew are spare, and five are on the board. ↓ goes to them.");
        }
        break;
    case 'f':
        pick_up_fitting(ui, editor);
        break;
    case 'x':
        remove_chosen(ui, editor);
        break;
    case 'u':
        retrace(ui, editor, &arranging->undo, &arranging->redo);
        break;
    case 'r':
        retrace(ui, editor, &arranging->redo, &arranging->undo);
        break;
    case 'v':
        arranging->look = arranging->showed_pictures ? LOOK_CHART : LOOK_PICTURES;
        break;
    case 'w':
        editor_widen(editor);
        break;
    default:
        move(ui, editor, ui->key);
    }
}
