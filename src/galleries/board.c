#include "galleries/board.h"

#include "base/rng.h"

#include <string.h>

void kit_begin(Kit *kit, const Catalogue *catalogue, const BoardStage *stage) {
    kit->catalogue = catalogue;
    kit->stage = *stage;
    kit->laws = (BoardLaws){0};
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        kit->of[piece] =
            (Holding){.strength = catalogue->pieces[piece].source == SOURCE_RECRUIT ? 1 : stage->richness,
                      .word = NO_WORD};
    }
}

static uint64_t mix(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return rng_rotate(hash ^ bits, 27) * UINT64_C(0x9E3779B97F4A7C15);
}

int64_t kit_fingerprint(const Kit *kit) {
    const BoardLaws *laws = &kit->laws;
    uint64_t hash = mix(mix(kit_berths(kit), laws->home * 2 + laws->turned), (double)laws->stacked);
    for (int line = 0; line < laws->lines_dealt; line++) {
        hash = mix(hash, (double)laws->lines[line]);
    }
    for (int meal = 0; meal < laws->meals; meal++) {
        hash = mix(hash, laws->swallowed[meal] * MAX_BERTHS + laws->track[meal]);
    }
    hash = mix(hash, (double)laws_dead_berths(laws));
    for (int gallery = 0; gallery < kit->stage.galleries; gallery++) {
        hash = mix(hash, kit->stage.faces[gallery]);
    }
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        const Holding *holding = &kit->of[piece];
        if (holding->count > 0) {
            const int form = (piece * (MAX_WORDS + 1) + holding->word + 1) * 2 + holding->improved;
            hash = mix(mix(mix(hash, form), holding->count), holding->strength);
        }
    }
    return (int64_t)(hash >> 12) + 1;
}

BitSet kit_berths(const Kit *kit) {
    return berths_of_board(kit->stage.galleries, kit->stage.columns);
}

BoardLayout layout_bare(void) {
    BoardLayout layout;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        layout.at[LAYER_PIECE][berth] = layout.at[LAYER_FITTING][berth] = NO_PIECE;
    }
    return layout;
}

BitSet layout_changes(const BoardLayout *a, const BoardLayout *b, Layer layer) {
    BitSet changes = 0;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        changes |= (BitSet)(a->at[layer][berth] != b->at[layer][berth]) << berth;
    }
    return changes;
}

BitSet layout_filled(const BoardLayout *layout, Layer layer) {
    const BoardLayout bare = layout_bare();
    return layout_changes(layout, &bare, layer);
}

int layout_spare_count(const BoardLayout *layout, const Kit *kit, int piece) {
    const int *places = layout->at[kit_piece(kit, piece)->layer];
    int spare = kit->of[piece].count;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        spare -= places[berth] == piece;
    }
    return spare;
}

int layout_spares(const BoardLayout *layout, const Kit *kit, int *spares) {
    int count = 0;
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit->of[piece].count > 0 && layout_spare_count(layout, kit, piece) > 0) {
            spares[count++] = piece;
        }
    }
    return count;
}

static bool is_recruit(const Kit *kit, int piece) {
    return piece != NO_PIECE && kit_piece(kit, piece)->source == SOURCE_RECRUIT;
}

int layout_recruit_count(const BoardLayout *layout, const Kit *kit) {
    int count = 0;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        count += is_recruit(kit, layout->at[LAYER_PIECE][berth]);
    }
    return count;
}

static const char *misplacement(const BoardLayout *layout, const Kit *kit, Layer layer, int berth) {
    const int piece = layout->at[layer][berth];
    if (piece == NO_PIECE) {
        return NULL;
    }
    if (piece < 0 || piece >= kit->catalogue->piece_count || kit_piece(kit, piece)->layer != layer) {
        return "There is no such piece.";
    }
    if (!set_has(kit_berths(kit), berth)) {
        return "That berth has not been dug yet.";
    }
    return layout_spare_count(layout, kit, piece) < 0 ? "You have not that many." : NULL;
}

const char *layout_trim(BoardLayout *layout, const Kit *kit) {
    const char *first = NULL;
    int recruits = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for (int berth = 0; berth < MAX_BERTHS; berth++) {
            const char *fault = misplacement(layout, kit, layer, berth);
            if (fault == NULL && is_recruit(kit, layout->at[layer][berth]) &&
                ++recruits > MOST_RECRUITS_ON_BOARD) {
                fault = "Only five of the crew can stand on the board.";
            }
            if (fault != NULL) {
                layout->at[layer][berth] = NO_PIECE;
                first = first != NULL ? first : fault;
            }
        }
    }
    return first;
}

const char *layout_fault(const BoardLayout *layout, const Kit *kit) {
    BoardLayout copy = *layout;
    return layout_trim(&copy, kit);
}

const char *layout_meal_fault(const BoardLayout *layout, const Kit *kit) {
    const int gullet = laws_gullet(&kit->laws);
    if (gullet < 0 || !set_has(kit_berths(kit), gullet)) {
        return "The gullet is not on the board.";
    }
    const int piece = layout->at[LAYER_PIECE][gullet];
    for (int meal = 0; meal < kit->laws.meals && piece != NO_PIECE; meal++) {
        if (kit->laws.swallowed[meal] == piece) {
            return "She never eats the same thing twice.";
        }
    }
    return piece == NO_PIECE        ? "Put a piece in the gullet first."
           : is_recruit(kit, piece) ? "She does not eat the crew."
                                    : NULL;
}

void layout_feed_gullet(BoardLayout *layout, Kit *kit) {
    int *piece = &layout->at[LAYER_PIECE][laws_gullet(&kit->laws)];
    kit->laws.swallowed[kit->laws.meals++] = *piece;
    *piece = NO_PIECE;
}

void layout_swap(BoardLayout *layout, Layer layer, int a, int b) {
    const int held = layout->at[layer][a];
    layout->at[layer][a] = layout->at[layer][b];
    layout->at[layer][b] = held;
}

BitSet layout_slide(BoardLayout *layout, const Kit *kit, BitSet group, int down, int toward_face) {
    const int shift = berth_at(down, toward_face);
    BitSet moved = 0;
    FOR_EACH_IN_SET (berth, group) {
        const int gallery = berth_gallery(berth) + down;
        const int column = berth_column(berth) + toward_face;
        if (gallery < 0 || gallery >= kit->stage.galleries || column < 0 || column >= kit->stage.columns) {
            return 0;
        }
        moved |= set_of(berth + shift);
    }
    /* The foremost moves first, so that what it displaces is handed back along the group. */
    for (int i = 0; i < MAX_BERTHS; i++) {
        const int berth = shift > 0 ? MAX_BERTHS - 1 - i : i;
        for (Layer layer = 0; layer < LAYER_COUNT && set_has(group, berth); layer++) {
            layout_swap(layout, layer, berth, berth + shift);
        }
    }
    return moved;
}
