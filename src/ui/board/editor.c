#include "ui/board/editor.h"

#include "base/common.h"

#include <stdlib.h>

Editor editor_over(const Kit *kit, const BoardLayout *layout) {
    return (Editor){.kit = kit, .layout = layout, .spare = NO_PIECE, .held = NO_PIECE};
}

bool editor_holds(const Editor *editor) {
    return editor->held != NO_PIECE || editor->group != 0;
}

void editor_let_go(Editor *editor) {
    editor->held = NO_PIECE;
    editor->group = 0;
}

static Layer layer_of(const Editor *editor, int piece) {
    return kit_piece(editor->kit, piece)->layer;
}

/* The spare that is so many places on from the chosen one, which may itself have gone. */
static int spare_beside(const Editor *editor, int step) {
    int spares[MAX_PIECES];
    const int count = layout_spares(editor->layout, editor->kit, spares);
    int place = 0;
    while (place < count - 1 && spares[place] < editor->spare) {
        place++;
    }
    return count > 0 ? spares[int_clamp(place + step, 0, count - 1)] : NO_PIECE;
}

static bool is_still_there(const Editor *editor, int piece) {
    return editor->from == THE_TRAY ? layout_spare_count(editor->layout, editor->kit, piece) > 0
                                    : editor->layout->at[layer_of(editor, piece)][editor->from] == piece;
}

void editor_settle(Editor *editor) {
    if (((set_of(editor->berth) | editor->group) & ~kit_berths(editor->kit)) != 0) {
        *editor = editor_over(editor->kit, editor->layout);
    }
    if (editor->held != NO_PIECE && !is_still_there(editor, editor->held)) {
        editor_let_go(editor);
    }
    editor->spare = spare_beside(editor, 0);
    editor->in_tray = editor->in_tray && editor->spare != NO_PIECE;
}

/* Slides the group as far as `to` is from where it was picked up. Returns its berths, or 0 past an edge. */
static BitSet slide_group(const Editor *editor, BoardLayout *layout, int to) {
    const int down = berth_gallery(to) - berth_gallery(editor->from);
    const int across = berth_column(to) - berth_column(editor->from);
    BitSet group = editor->group;
    for (int i = 0; i < abs(across) + abs(down); i++) {
        const bool level = i < abs(across);
        group = layout_slide(layout, editor->kit, group, level ? 0 : int_clamp(down, -1, 1),
                             level ? int_clamp(across, -1, 1) : 0);
    }
    return group;
}

void editor_go_to(Editor *editor, int berth) {
    BoardLayout scratch = layout_bare();
    if (editor->group == 0 || slide_group(editor, &scratch, berth) != 0) {
        editor->berth = berth;
        editor->in_tray = false;
    }
}

void editor_step(Editor *editor, int down, int toward_face) {
    const BoardStage *stage = &editor->kit->stage;
    const int gallery = berth_gallery(editor->berth) + down;
    const int column = int_clamp(berth_column(editor->berth) + toward_face, 0, stage->columns - 1);
    if (editor->in_tray) {
        editor->spare = spare_beside(editor, toward_face);
        editor->in_tray = down >= 0;
    } else if (gallery < stage->galleries) {
        editor_go_to(editor, berth_at(int_max(0, gallery), column));
    } else {
        editor->in_tray = !editor_holds(editor) && editor->spare != NO_PIECE;
    }
}

int editor_chosen(const Editor *editor) {
    const int piece = editor->layout->at[LAYER_PIECE][editor->berth];
    return editor->held != NO_PIECE ? editor->held
           : editor->group != 0     ? NO_PIECE
           : editor->in_tray        ? editor->spare
           : piece != NO_PIECE      ? piece
                                    : editor->layout->at[LAYER_FITTING][editor->berth];
}

void editor_pick_up(Editor *editor, int piece) {
    editor->group = 0;
    editor->in_tray = false;
    editor->held = piece;
    editor->from = editor->berth;
}

static int distance(int a, int b) {
    return abs(berth_gallery(a) - berth_gallery(b)) + abs(berth_column(a) - berth_column(b));
}

/* The cursor's own berth where none is empty. */
static int nearest_empty(const Editor *editor, Layer layer) {
    const BitSet empty = kit_berths(editor->kit) & ~layout_filled(editor->layout, layer);
    int nearest = empty != 0 ? set_next(empty, 0) : editor->berth;
    FOR_EACH_IN_SET (berth, empty) {
        nearest = distance(berth, editor->berth) < distance(nearest, editor->berth) ? berth : nearest;
    }
    return nearest;
}

void editor_take_spare(Editor *editor, int piece) {
    const Layer layer = layer_of(editor, piece);
    if (editor->held == NO_PIECE || editor->from != THE_TRAY || layer_of(editor, editor->held) != layer) {
        editor->berth = nearest_empty(editor, layer);
    }
    editor_pick_up(editor, piece);
    editor->spare = piece;
    editor->from = THE_TRAY;
}

void editor_fetch(Editor *editor, int piece) {
    if (layout_spare_count(editor->layout, editor->kit, piece) > 0) {
        editor_take_spare(editor, piece);
    }
    for (int berth = 0; berth < MAX_BERTHS && editor->held != piece; berth++) {
        if (editor->layout->at[layer_of(editor, piece)][berth] == piece) {
            editor_go_to(editor, berth);
        }
    }
}

void editor_widen(Editor *editor) {
    const int berth = editor->berth = editor->group != 0 ? editor->from : editor->berth;
    const BoardStage *stage = &editor->kit->stage;
    const BitSet groups[] = {
        berths_of_board(stage->galleries, 1) << berth_column(berth),
        berths_of_board(1, stage->columns) << berth_at(berth_gallery(berth), 0),
        layout_filled(editor->layout, LAYER_PIECE) | layout_filled(editor->layout, LAYER_FITTING), 0};
    int next = 0;
    for (int i = 0; i < COUNT_OF(groups) - 1 && editor->group != 0; i++) {
        next = groups[i] == editor->group ? i + 1 : next;
    }
    editor_pick_up(editor, NO_PIECE);
    editor->group = groups[next];
}

BitSet editor_hovered(const Editor *editor) {
    BoardLayout scratch = layout_bare();
    return editor->held != NO_PIECE ? set_of(editor->berth) : slide_group(editor, &scratch, editor->berth);
}

BoardLayout editor_preview(const Editor *editor) {
    BoardLayout preview = *editor->layout;
    if (editor->held == NO_PIECE) {
        slide_group(editor, &preview, editor->berth);
        return preview;
    }
    const Layer layer = layer_of(editor, editor->held);
    layout_swap(&preview, layer, editor->berth,
                editor->from != THE_TRAY ? editor->from : nearest_empty(editor, layer));
    preview.at[layer][editor->berth] = editor->held;
    /* What a spare ousts joins the spares where it would be one of the crew too many. */
    if (layout_fault(&preview, editor->kit) != NULL) {
        preview = *editor->layout;
        preview.at[layer][editor->berth] = editor->held;
    }
    return preview;
}

BoardLayout editor_without_chosen(const Editor *editor) {
    BoardLayout without = *editor->layout;
    const int piece = editor_chosen(editor);
    const int berth = editor->held != NO_PIECE ? editor->from : editor->in_tray ? THE_TRAY : editor->berth;
    FOR_EACH_IN_SET (member, editor->group) {
        without.at[LAYER_PIECE][member] = without.at[LAYER_FITTING][member] = NO_PIECE;
    }
    if (piece != NO_PIECE && berth != THE_TRAY) {
        without.at[layer_of(editor, piece)][berth] = NO_PIECE;
    }
    return without;
}
