/* Reads from pieces.json how each board grows and what brings its pieces, and gives each world the catalogue
 * that it plays. */
#include "io/content_reader.h"

#include <string.h>

enum { MOST_GRANTED_AT = 100000 };

void content_update_source(const Content *content, Node row, PieceInfo *piece) {
    const Node grants = node_key(row, "granted_at");
    if (node_present(node_key(row, "rig"))) {
        piece->source = SOURCE_RIG;
        piece->giver = content_read_reference(content, node_key(row, "rig"), CONTENT_RIG);
        piece->grants[0] = piece->grant_count == 0 ? 1 : piece->grants[0];
        piece->grant_count = int_max(piece->grant_count, 1);
    }
    for (int i = 0, count = content_update_length(grants, 0, MAX_GRANTS, &piece->grant_count); i < count;
         i++) {
        piece->grants[i] = node_int(node_at(grants, i), 1, MOST_GRANTED_AT);
    }
}

/* No stage may take anything away from the one before it. */
static void update_stages(Catalogue *catalogue, Node rows) {
    BoardStage stage = {.columns = 1, .richness = 1};
    for (int i = 0, count = content_update_length(rows, 1, MAX_STAGES, &catalogue->stage_count); i < count;
         i++) {
        const Node row = node_at(rows, i);
        const Node faces = node_key(row, "faces");
        stage.depth = node_int(node_key(row, "depth"), stage.depth + 1, i == 0 ? 1 : DEPTH_LIMIT);
        stage.columns = node_int(node_key(row, "berths"), stage.columns, GALLERY_LENGTH);
        content_update_number(row, "richness", stage.richness, 1e6, &stage.richness);
        stage.galleries = node_array_between(faces, int_max(1, stage.galleries), MAX_GALLERIES);
        for (int gallery = 0; gallery < stage.galleries; gallery++) {
            const double least = stage.faces[gallery] > 1 ? stage.faces[gallery] : 1;
            stage.faces[gallery] = node_number(node_at(faces, gallery), least, 1e6);
        }
        catalogue->stages[i] = stage;
    }
}

static void update_conditions(const Content *content, Node rows, int most, ConditionList *list) {
    for (int i = 0, count = content_update_length(rows, 0, most, &list->count); i < count; i++) {
        content_update_condition(content, node_at(rows, i), CONDITION_STEADY, &list->rows[i]);
    }
}

static OwnMine *mine_of(Content *content, int world) {
    OwnMine **mine = &content->worlds[world].mine;
    *mine = *mine != NULL ? *mine : arena_allocate(&content->memory, sizeof **mine);
    return *mine;
}

static void read_brought(const Content *content, Node rows, OwnMine *mine) {
    for (int i = 0, count = node_array_or_empty(rows, MAX_PIECES); i < count; i++) {
        const Node row = node_at(rows, i);
        const int index = content_read_reference(content, node_key(row, "piece"), CONTENT_PIECE);
        PieceInfo *piece = &mine->catalogue.pieces[index];
        *piece = (PieceInfo){0};
        content_update_source(content, row, piece);
        mine->brings[index] = true;
        mine->rigs |= piece->source == SOURCE_RIG ? set_of(piece->giver) : 0;
    }
}

void content_read_mines(Content *content, Node root) {
    update_stages(&content->catalogue, node_key(root, "stages"));
    update_conditions(content, node_key(root, "parcels"), MAX_PARCELS, &content->parcels);
    update_conditions(content, node_key(root, "marks"), MAX_LAW_MARKS, &content->marks);
    for (Node row = node_first(node_key(root, "mines")); row.value != NULL; row = node_next(row)) {
        const int world = content_read_id(content, row, CONTENT_WORLD, row.key);
        if (world == EARTH) {
            node_fail(row, "is not one of the further worlds");
        }
        OwnMine *mine = mine_of(content, world);
        const Node shares = node_key(row, "shares");
        update_stages(&mine->catalogue, node_key(row, "stages"));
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
        memcpy(piece.grants, brought->grants, sizeof piece.grants);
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
    if (mine->catalogue.stage_count > 0) {
        own.stage_count = mine->catalogue.stage_count;
        memcpy(own.stages, mine->catalogue.stages, sizeof own.stages);
    }
    mine->catalogue = own;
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
