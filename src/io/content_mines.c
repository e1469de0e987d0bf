/* Reads the "mines" of pieces.json, and gives each world the catalogue that it plays. */
#include "io/content_reader.h"

static OwnMine *mine_of(Content *content, int world) {
    OwnMine **mine = &content->worlds[world].mine;
    *mine = *mine != NULL ? *mine : content_allocate(content, sizeof **mine);
    return *mine;
}

static void read_brought(const Content *content, Node rows, OwnMine *mine) {
    static const char *const KEYS[] = {"piece", "rig", "granted_at"};
    for (int i = 0, count = node_array_or_empty(rows, MAX_PIECES); i < count; i++) {
        const Node row = node_at(rows, i);
        node_known_keys(row, KEYS, COUNT_OF(KEYS));
        const int index = content_read_reference(content, node_key(row, "piece"), CONTENT_PIECE);
        PieceInfo *piece = &mine->catalogue.pieces[index];
        *piece = (PieceInfo){0};
        content_read_source(content, row, piece);
        mine->brings[index] = true;
        mine->rigs |= piece->source == SOURCE_RIG ? set_of(piece->giver) : 0;
    }
}

void content_read_mines(Content *content, Node mines) {
    static const char *const KEYS[] = {"stages", "parcels", "brings", "shares"};
    for (Node row = node_first(mines); row.value != NULL; row = node_next(row)) {
        const int world = content_find(content, CONTENT_WORLD, row.key);
        if (world == NONE || world == EARTH) {
            node_fail(row, "is not one of the further worlds");
            return;
        }
        OwnMine *mine = mine_of(content, world);
        const Node shares = node_key(row, "shares");
        node_known_keys(row, KEYS, COUNT_OF(KEYS));
        content_read_stages(&mine->catalogue, node_key(row, "stages"));
        content_read_conditions(content, node_key(row, "parcels"), MAX_PARCELS, &mine->parcels);
        read_brought(content, node_key(row, "brings"), mine);
        mine->picks |= node_present(shares);
        for (int i = 0, count = node_array_or_empty(shares, MAX_PIECES); i < count; i++) {
            mine->shares[content_read_reference(content, node_at(shares, i), CONTENT_PIECE)] = true;
        }
    }
}

static PieceInfo piece_in_world(PieceInfo piece, int index, const OwnMine *mine, int world) {
    const PieceInfo *brought = &mine->catalogue.pieces[index];
    if (piece.source == SOURCE_RECRUIT || piece.source == SOURCE_PRIZE) {
        return piece;
    }
    if (mine->brings[index]) {
        piece.source = brought->source;
        piece.giver = brought->giver;
        piece.grant_count = brought->grant_count;
        for (int i = 0; i < MAX_GRANTS; i++) {
            piece.grants[i] = brought->grants[i];
        }
    } else if (mine->shares[index]) {
        piece.source = SOURCE_PARCEL;
        piece.grant_count = 0;
    } else if (piece.world != world &&
               (piece.world != EARTH ||
                (piece.source == SOURCE_RIG ? set_has(mine->rigs, piece.giver) : mine->picks))) {
        piece.source = SOURCE_ELSEWHERE;
        piece.grant_count = 0;
    }
    return piece;
}

static void fill_mine(const Content *content, OwnMine *mine, int world) {
    const Catalogue *earths = &content->catalogue;
    Catalogue own = *earths;
    for (int piece = 0; piece < own.piece_count; piece++) {
        own.pieces[piece] = piece_in_world(earths->pieces[piece], piece, mine, world);
    }
    own.stage_count = mine->catalogue.stage_count > 0 ? mine->catalogue.stage_count : own.stage_count;
    for (int stage = 0; stage < mine->catalogue.stage_count; stage++) {
        own.stages[stage] = mine->catalogue.stages[stage];
    }
    mine->catalogue = own;
    mine->parcels = mine->parcels.count > 0 ? mine->parcels : content->parcels;
}

void content_lay_out_mines(Content *content) {
    Catalogue *earths = &content->catalogue;
    for (int piece = 0; piece < earths->piece_count; piece++) {
        if (earths->pieces[piece].world != EARTH) {
            mine_of(content, earths->pieces[piece].world);
        }
    }
    for (int world = 0; world < content->world_count; world++) {
        if (content->worlds[world].mine != NULL) {
            fill_mine(content, content->worlds[world].mine, world);
        }
    }
    for (PieceInfo *piece = earths->pieces; piece < earths->pieces + earths->piece_count; piece++) {
        if (piece->world != EARTH && piece->source != SOURCE_PRIZE) {
            piece->source = SOURCE_ELSEWHERE;
            piece->grant_count = 0;
        }
    }
}
