/* Reads pieces.json: the pieces and fittings, and the words of sets. */
#include "io/content_reader.h"

#include "mods/rules.h"

#include <string.h>

enum { SHORT_NAME_LIMIT = 24, WORD_LIMIT = 24, DEFAULT_COLOUR = 180 };

_Static_assert((int)MAX_WORDS == (int)SET_COUNT, "each set of mods has a word");
_Static_assert((int)MAX_RECRUITS <= (int)MAX_ASKED_KEYS, "each recruit's id is a key");

static const PieceForm *read_form(Content *content, Node row, const PieceForm *before, Layer layer) {
    PieceForm *form = arena_allocate(&content->memory, sizeof *form);
    *form = before != NULL ? *before : *form;
    content_update_form(row, form);
    bool needs_piece = form->is != 0 || form->step.kind != STEP_LEAVES;
    for (int i = 0; i < form->clause_count; i++) {
        needs_piece |= form->clauses[i].verb == VERB_MIMICS;
    }
    if (layer == LAYER_FITTING && needs_piece) {
        node_fail(row, "a fitting has no kind, and does not add, multiply or mimic");
    } else if (form->step.kind == STEP_LEAVES && form->clause_count == 0) {
        node_fail(node_key(row, "does"), "is empty");
    }
    return form;
}

static void read_row(Content *content, Node row, PieceInfo *piece, Layer layer) {
    if (piece->plain == NULL) {
        *piece = (PieceInfo){piece->entry, piece->entry.name, DEFAULT_COLOUR, layer, .offered_from = 1};
    } else if (piece->layer != layer) {
        node_fail(node_key(row, "id"), "a piece and a fitting cannot share an id");
    }
    content_update_text(content, row, "short_name", SHORT_NAME_LIMIT, &piece->short_name);
    content_update_colour(row, "colour", &piece->colour);
    piece->plain = read_form(content, row, piece->plain, layer);
    const Node improved = node_key(row, "improved");
    if (node_present(improved)) {
        piece->improved =
            read_form(content, improved, piece->improved != NULL ? piece->improved : piece->plain, layer);
    }
    content_update_reference(content, row, "world", CONTENT_WORLD, &piece->world);
    content_update_int(row, "offered_from", 1, DEPTH_LIMIT, &piece->offered_from);
    content_update_source(content, row, piece);
}

static void read_piece(Content *content, Node row, void *piece) {
    read_row(content, row, piece, LAYER_PIECE);
}

static void read_fitting(Content *content, Node row, void *piece) {
    read_row(content, row, piece, LAYER_FITTING);
}

/* A recruit's name and colour are their piece's. One with no sentence of their own is a plain adder. */
static void give_recruit_piece(Content *content, Node root, int recruit) {
    static const PieceForm PLAIN = {.is = 1 << THING_WORKER, .step = {.kind = STEP_ADDS, .value = 20}};
    Catalogue *catalogue = &content->catalogue;
    const RecruitInfo *info = &content->crew.recruits[recruit];
    const Node sentence = node_key(node_key(root, "recruits"), info->entry.id);
    char *id = arena_allocate(&content->memory, sizeof "crew_" + strlen(info->entry.id));
    stpcpy(stpcpy(id, "crew_"), info->entry.id);
    int index = content_find(content, CONTENT_PIECE, id);
    if (index == NONE && catalogue->piece_count == MAX_PIECES) {
        node_fail(root, "there is room for only %d pieces, with the recruits", MAX_PIECES);
        return;
    }
    if (index == NONE) {
        index = catalogue->piece_count++;
        catalogue->pieces[index] = (PieceInfo){.entry = {id, info->entry.name, info->entry.text},
                                               .short_name = info->short_name,
                                               .colour = info->colour,
                                               .plain = &PLAIN,
                                               .source = SOURCE_RECRUIT,
                                               .giver = recruit};
    }
    catalogue->pieces[index].plain =
        read_form(content, sentence, catalogue->pieces[index].plain, LAYER_PIECE);
}

static void read_word(Content *content, Node row, SetWord *word) {
    content_update_text(content, row, "name", WORD_LIMIT, &word->name);
    content_update_form(row, &word->form);
    if (word->form.step.kind != STEP_LEAVES || set_has(word->form.is, THING_SHY)) {
        node_fail(row, "a word does not add, multiply or make shy");
    }
}

void content_read_pieces(Content *content, Node root) {
    content_read_rows(content, root, &(RowReader){"pieces", CONTENT_PIECE, read_piece, {"does"}, NULL});
    content_read_rows(content, root, &(RowReader){"fittings", CONTENT_PIECE, read_fitting, {"does"}, NULL});
    for (int recruit = 0; recruit < content->crew.recruit_count; recruit++) {
        give_recruit_piece(content, root, recruit);
    }
    for (ModSet set = 0; set < SET_COUNT; set++) {
        read_word(content, node_key(node_key(root, "words"), SET_IDS[set]), &content->catalogue.words[set]);
    }
    content_read_mines(content, root);
}
