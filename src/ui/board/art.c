#include "ui/board/art.h"

#include "base/text.h"

static Sprite find(const char *prefix, const char *id, int frame, bool large) {
    return pixels_find(text_printf("%s_%s", prefix, id).text, frame, large);
}

const PieceInfo *piece_of_rig(const Catalogue *catalogue, int rig) {
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        if (catalogue->pieces[piece].source == SOURCE_RIG && catalogue->pieces[piece].giver == rig) {
            return &catalogue->pieces[piece];
        }
    }
    return NULL;
}

Sprite piece_sprite(const PieceInfo *piece, int frame, bool large) {
    if (piece->source == SOURCE_RECRUIT && set_has(piece->plain->is, THING_WORKER)) {
        return pixels_find("crew", piece->giver, large);
    }
    const Sprite own = find("piece", piece->entry.id, frame, large);
    if (own.width > 0) {
        return own;
    }
    const int kind = set_next(piece->plain->is, 0);
    const char *other = piece->layer == LAYER_FITTING ? "fitting" : "curio";
    return find("any", kind < THING_KINDS_END ? THING_IDS[kind] : other, frame, large);
}

Sprite fitting_sign(const PieceInfo *fitting) {
    const Sprite own = find("sign", fitting->entry.id, 0, false);
    return own.width > 0 ? own : find("any", "sign", 0, false);
}

void draw_piece_portrait(Canvas *canvas, Rect rect, const PieceInfo *piece) {
    const bool large = rect.width >= 2 * PIECE_WIDTH && rect.height >= 2 * PIECE_ROWS;
    canvas_fill(canvas, rect, ' ', style_paper(GALLERY_PAPER));
    draw_pixels(canvas, rect, rect_centered(rect, rect.width, PIECE_ROWS << large),
                piece_sprite(piece, 0, large), (Pose){.own_colour = piece->colour});
}

Style arithmetic_ink(Arithmetic kind) {
    return (kind == STEP_ADDS ? INK_GOOD : INK_WARN) | STYLE_BOLD;
}
