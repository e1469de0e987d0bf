#include "io/content_reader.h"

enum { HINT_LIMIT = 200 };

static void read_board(const Content *content, Node node, SetBoard *board) {
    const Node faces = node_key(node, "faces");
    const Node pieces = node_key(node, "pieces");
    *board = (SetBoard){
        .stage = {.galleries = node_array_between(faces, 1, MAX_GALLERIES),
                  .columns = node_int(node_key(node, "berths"), 1, GALLERY_LENGTH),
                  .richness = 1},
        .given_count = node_array(pieces, MAX_GIVEN_PIECES),
        .haul = node_number(node_key(node, "haul"), 1, MOST_LOAD),
        .exactly = node_bool_or(node_key(node, "exactly"), false),
        .demand = (Demand)node_choice_or(node_key(node, "demand"), DEMAND_IDS, DEMAND_COUNT, DEMAND_NOTHING)};
    for (int gallery = 0; gallery < board->stage.galleries; gallery++) {
        board->stage.faces[gallery] = node_number(node_at(faces, gallery), 1, 1e6);
    }
    for (int i = 0; i < board->given_count; i++) {
        board->given[i] = content_read_reference(content, node_at(pieces, i), CONTENT_PIECE);
    }
}

static void read_prize(Content *content, Node node, HardClaimInfo *claim) {
    const int index = (int)(claim - content->hard_claims);
    claim->prize = content_read_reference(content, node, CONTENT_PIECE);
    PieceInfo *piece = &content->catalogue.pieces[claim->prize];
    if (piece->source != SOURCE_PARCEL && (piece->source != SOURCE_PRIZE || piece->giver != index)) {
        node_fail(node, "that piece comes from something else already");
    }
    piece->source = SOURCE_PRIZE;
    piece->giver = index;
}

void content_read_hard_claim(Content *content, Node node, void *row) {
    HardClaimInfo *claim = row;
    if (node_present(node_key(node, "board"))) {
        read_board(content, node_key(node, "board"), &claim->board);
    }
    content_update_text(content, node, "hint", HINT_LIMIT, &claim->hint);
    content_update_condition(content, node_key(node, "needs"), CONDITION_STEADY, &claim->needs);
    content_update_effects(content, node, "reward", &claim->reward);
    if (node_present(node_key(node, "prize"))) {
        read_prize(content, node_key(node, "prize"), claim);
    }
}
