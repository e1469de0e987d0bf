#include "ui/board/editor.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

void editor_begin(Editor *editor) {
    *editor = (Editor){.spare = NO_PIECE, .held = NO_PIECE};
}

bool editor_holds(const Editor *editor) {
    return editor->held != NO_PIECE || editor->holds_group;
}

void editor_let_go(Editor *editor) {
    editor->held = NO_PIECE;
    editor->marked = 0;
    editor->holds_group = false;
}

/* The spare that is so many places on from the chosen one, which may itself have gone. */
static int spare_beside(const Editor *editor, const Kit *kit, const BoardLayout *layout, int step) {
    int spares[MAX_PIECES];
    const int count = layout_spares(layout, kit, spares);
    int place = 0;
    while (place < count - 1 && spares[place] < editor->spare) {
        place++;
    }
    return count > 0 ? spares[int_clamp(place + step, 0, count - 1)] : NO_PIECE;
}

static bool is_still_there(const Editor *editor, const Kit *kit, const BoardLayout *layout) {
    return editor->from == THE_TRAY
               ? layout_spare_count(layout, kit, editor->held) > 0
               : layout->at[kit_piece(kit, editor->held)->layer][editor->from] == editor->held;
}

void editor_settle(Editor *editor, const Kit *kit, const BoardLayout *layout) {
    const BitSet berths = kit_berths(kit);
    if (!set_has(berths, editor->berth) || (editor->marked & ~berths) != 0) {
        editor_begin(editor);
    }
    if (editor->held != NO_PIECE && !is_still_there(editor, kit, layout)) {
        editor_let_go(editor);
    }
    editor->spare = spare_beside(editor, kit, layout, 0);
    editor->in_tray = editor->in_tray && (editor->spare != NO_PIECE || editor->held != NO_PIECE);
}

/* Slides the marked berths as far as `to` is from where they were picked up. Returns 0 past an edge. */
static BitSet slide_group(const Editor *editor, const Kit *kit, BoardLayout *layout, int to) {
    const int down = berth_gallery(to) - berth_gallery(editor->from);
    const int across = berth_column(to) - berth_column(editor->from);
    BitSet group = editor->marked;
    for (int i = 0; i < abs(across) + abs(down); i++) {
        const bool level = i < abs(across);
        group = layout_slide(layout, kit, group, level ? 0 : int_clamp(down, -1, 1),
                             level ? int_clamp(across, -1, 1) : 0);
    }
    return group;
}

void editor_go_to(Editor *editor, const Kit *kit, int berth) {
    BoardLayout scratch = layout_bare();
    if (!editor->holds_group || slide_group(editor, kit, &scratch, berth) != 0) {
        editor->berth = berth;
        editor->in_tray = false;
    }
}

void editor_step(Editor *editor, const Kit *kit, const BoardLayout *layout, int down, int toward_face) {
    const int gallery = berth_gallery(editor->berth) + down;
    const int column = int_clamp(berth_column(editor->berth) + toward_face, 0, kit->stage.columns - 1);
    if (editor->in_tray) {
        editor->spare = spare_beside(editor, kit, layout, editor_holds(editor) ? 0 : toward_face);
        editor->in_tray = down >= 0;
    } else if (gallery < kit->stage.galleries) {
        editor_go_to(editor, kit, berth_at(int_max(0, gallery), column));
    } else if (editor->held != NO_PIECE ? editor->from != THE_TRAY
                                        : editor->marked == 0 && editor->spare != NO_PIECE) {
        editor->in_tray = true;
    }
}

int editor_chosen(const Editor *editor, const BoardLayout *layout) {
    const int piece = layout->at[LAYER_PIECE][editor->berth];
    return editor->held != NO_PIECE ? editor->held
           : editor->in_tray        ? editor->spare
           : piece != NO_PIECE      ? piece
                                    : layout->at[LAYER_FITTING][editor->berth];
}

void editor_pick_up(Editor *editor, int piece) {
    editor_let_go(editor);
    editor->held = piece;
    editor->from = editor->berth;
}

static int distance(int a, int b) {
    return abs(berth_gallery(a) - berth_gallery(b)) + abs(berth_column(a) - berth_column(b));
}

/* The berth itself where none is empty. */
static int nearest_empty(const Kit *kit, const BoardLayout *layout, Layer layer, int to) {
    const BitSet empty = kit_berths(kit) & ~layout_filled(layout, layer);
    int nearest = empty != 0 ? set_next(empty, 0) : to;
    FOR_EACH_IN_SET (berth, empty) {
        nearest = distance(berth, to) < distance(nearest, to) ? berth : nearest;
    }
    return nearest;
}

void editor_take_spare(Editor *editor, const Kit *kit, const BoardLayout *layout, int piece) {
    const Layer layer = kit_piece(kit, piece)->layer;
    if (editor->held == NO_PIECE || editor->from != THE_TRAY ||
        kit_piece(kit, editor->held)->layer != layer) {
        editor->berth = nearest_empty(kit, layout, layer, editor->berth);
    }
    editor_let_go(editor);
    editor->in_tray = false;
    editor->held = editor->spare = piece;
    editor->from = THE_TRAY;
}

void editor_fetch(Editor *editor, const Kit *kit, const BoardLayout *layout, int piece) {
    if (layout_spare_count(layout, kit, piece) > 0) {
        editor_take_spare(editor, kit, layout, piece);
    }
    for (int berth = 0; berth < MAX_BERTHS && editor->held != piece; berth++) {
        if (layout->at[kit_piece(kit, piece)->layer][berth] == piece) {
            editor_go_to(editor, kit, berth);
        }
    }
}

void editor_pick_up_group(Editor *editor) {
    editor->held = NO_PIECE;
    editor->in_tray = false;
    editor->holds_group = editor->marked != 0;
    editor->from = editor->berth;
}

void editor_widen(Editor *editor, const Kit *kit, const BoardLayout *layout) {
    const int berth = editor->berth = editor->holds_group ? editor->from : editor->berth;
    const BitSet column =
        set_of(berth) | berths_in_span(berth, SPAN_OVER) | berths_in_span(berth, SPAN_UNDER);
    const BitSet groups[] = {kit_berths(kit) & column,
                             kit_berths(kit) & (set_of(berth) | berths_in_span(berth, SPAN_GALLERY)),
                             layout_filled(layout, LAYER_PIECE) | layout_filled(layout, LAYER_FITTING), 0};
    int next = 0;
    for (int i = 0; i < COUNT_OF(groups) - 1 && editor->holds_group; i++) {
        next = groups[i] == editor->marked ? i + 1 : next;
    }
    editor->marked = groups[next];
    editor_pick_up_group(editor);
}

BitSet editor_hovered(const Editor *editor, const Kit *kit) {
    BoardLayout scratch = layout_bare();
    return editor->holds_group                            ? slide_group(editor, kit, &scratch, editor->berth)
           : editor->held != NO_PIECE && !editor->in_tray ? set_of(editor->berth)
                                                          : 0;
}

/* What it ousts joins the spares where it has nowhere to go, or would be one of the crew too many. */
static BoardLayout with_spare(const Editor *editor, const Kit *kit, const BoardLayout *layout) {
    const Layer layer = kit_piece(kit, editor->held)->layer;
    BoardLayout replaced = *layout;
    replaced.at[layer][editor->berth] = editor->held;
    BoardLayout swapped = *layout;
    swapped.at[layer][nearest_empty(kit, layout, layer, editor->berth)] = layout->at[layer][editor->berth];
    swapped.at[layer][editor->berth] = editor->held;
    return layout_fault(&swapped, kit) == NULL ? swapped : replaced;
}

BoardLayout editor_preview(const Editor *editor, const Kit *kit, const BoardLayout *layout) {
    BoardLayout preview = *layout;
    if (editor->holds_group) {
        slide_group(editor, kit, &preview, editor->berth);
    } else if (editor->held != NO_PIECE && editor->in_tray) {
        preview = editor_without_chosen(editor, kit, layout);
    } else if (editor->held != NO_PIECE && editor->from == THE_TRAY) {
        preview = with_spare(editor, kit, layout);
    } else if (editor->held != NO_PIECE) {
        layout_swap(&preview, kit_piece(kit, editor->held)->layer, editor->from, editor->berth);
    }
    return preview;
}

BoardLayout editor_without_chosen(const Editor *editor, const Kit *kit, const BoardLayout *layout) {
    BoardLayout without = *layout;
    const int piece = editor_chosen(editor, layout);
    const int berth = editor->held != NO_PIECE ? editor->from : editor->in_tray ? THE_TRAY : editor->berth;
    FOR_EACH_IN_SET (marked, editor->marked) {
        without.at[LAYER_PIECE][marked] = without.at[LAYER_FITTING][marked] = NO_PIECE;
    }
    if (editor->marked == 0 && piece != NO_PIECE && berth != THE_TRAY) {
        without.at[kit_piece(kit, piece)->layer][berth] = NO_PIECE;
    }
    return without;
}

void layout_stack_push(LayoutStack *stack, const BoardLayout *layout) {
    if (stack->count == UNDO_STEPS) {
        memmove(stack->steps, stack->steps + 1, (size_t)--stack->count * sizeof *layout);
    }
    stack->steps[stack->count++] = *layout;
}
