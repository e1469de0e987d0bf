/* Reads pieces.json: the pieces and fittings, and the words of sets. */
#include "base/text.h"
#include "io/content_reader.h"
#include "mods/rules.h"

#include <string.h>

enum { SHORT_NAME_LIMIT = 24, WORD_LIMIT = 24, DEFAULT_COLOUR = 180 };

_Static_assert((int)MAX_WORDS == (int)SET_COUNT, "each set of mods has a word");

static const PieceForm *read_form(Content *content, Node row, const PieceForm *before, Layer layer) {
    PieceForm *form = content_allocate(content, sizeof *form);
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

static void read_row(Content *content, Node row, PieceInfo *piece, bool is_new, Layer layer) {
    static const char *const IMPROVED_KEYS[] = {"is", "does", "corners"};
    if (is_new) {
        *piece = (PieceInfo){piece->entry, piece->entry.name, DEFAULT_COLOUR, layer, .offered_from = 1};
    } else if (piece->layer != layer) {
        node_fail(node_key(row, "id"), "a piece and a fitting cannot share an id");
    }
    content_update_text(content, row, "short_name", SHORT_NAME_LIMIT, &piece->short_name);
    content_update_colour(row, "colour", &piece->colour);
    piece->plain = read_form(content, row, piece->plain, layer);
    const Node improved = node_key(row, "improved");
    if (node_present(improved) && node_known_keys(improved, IMPROVED_KEYS, COUNT_OF(IMPROVED_KEYS))) {
        piece->improved =
            read_form(content, improved, piece->improved != NULL ? piece->improved : piece->plain, layer);
    }
    content_update_world(content, row, &piece->world);
    content_read_source(content, row, piece);
}

static void read_piece(Content *content, Node row, void *piece, bool is_new) {
    read_row(content, row, piece, is_new, LAYER_PIECE);
}

static void read_fitting(Content *content, Node row, void *piece, bool is_new) {
    read_row(content, row, piece, is_new, LAYER_FITTING);
}

/* A recruit's name and colour are their piece's. One with no row of their own is a plain adder. */
static void give_recruits_pieces(Content *content, Node root) {
    static const PieceForm PLAIN = {.is = 1 << THING_WORKER, .step = {.kind = STEP_ADDS, .value = 20}};
    Catalogue *catalogue = &content->catalogue;
    for (int recruit = 0; recruit < content->crew.recruit_count; recruit++) {
        const RecruitInfo *info = &content->crew.recruits[recruit];
        char id[64];
        text_format(id, sizeof id, "crew_%s", info->entry.id);
        int index = content_find(content, CONTENT_PIECE, id);
        if (index == NONE && catalogue->piece_count == MAX_PIECES) {
            node_fail(root, "there is room for only %d pieces, with the recruits", MAX_PIECES);
            return;
        }
        if (index == NONE) {
            index = catalogue->piece_count++;
            const char *kept_id = memcpy(content_allocate(content, sizeof id), id, sizeof id);
            catalogue->pieces[index] = (PieceInfo){.entry = {kept_id, info->entry.name, info->entry.text},
                                                   .short_name = info->short_name,
                                                   .colour = info->colour,
                                                   .plain = &PLAIN,
                                                   .source = SOURCE_RECRUIT,
                                                   .giver = recruit};
        }
        const Node parts = node_key(node_key(root, "recruits"), info->entry.id);
        if (node_present(parts)) {
            static const char *const KEYS[] = {"is", "does", "corners"};
            node_known_keys(parts, KEYS, COUNT_OF(KEYS));
            catalogue->pieces[index].plain =
                read_form(content, parts, catalogue->pieces[index].plain, LAYER_PIECE);
        }
    }
    for (Node member = node_first(node_key(root, "recruits")); member.value != NULL;
         member = node_next(member)) {
        if (content_find(content, CONTENT_RECRUIT, member.key) == NONE) {
            node_fail(member, "there is no such recruit");
        }
    }
}

static void read_words(Content *content, Node words) {
    static const char *const KEYS[] = {"name", "is", "does", "corners"};
    if (!node_present(words) || !node_known_keys(words, SET_IDS, SET_COUNT)) {
        return;
    }
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const Node row = node_key(words, SET_IDS[set]);
        SetWord *word = &content->catalogue.words[set];
        if (node_present(row) && node_known_keys(row, KEYS, COUNT_OF(KEYS))) {
            content_update_text(content, row, "name", WORD_LIMIT, &word->name);
            content_update_form(row, &word->form);
            if (word->form.step.kind != STEP_LEAVES || set_has(word->form.is, THING_SHY)) {
                node_fail(row, "a word does not add, multiply or make shy");
            }
        }
    }
}

void content_read_pieces(Content *content, Node root) {
    static const char *const FILE_KEYS[] = {"about",    "stages", "parcels", "pieces", "fittings",
                                            "recruits", "words",  "marks",   "mines"};
    static const char *const KEYS[] = {"does",       "is",     "corners", "improved",     "short_name",
                                       "granted_at", "colour", "rig",     "offered_from", "world"};
    node_known_keys(root, FILE_KEYS, COUNT_OF(FILE_KEYS));
    content_read_stages(&content->catalogue, node_key(root, "stages"));
    content_read_conditions(content, node_key(root, "parcels"), MAX_PARCELS, &content->parcels);
    content_read_conditions(content, node_key(root, "marks"), MAX_LAW_MARKS, &content->marks);
    content_read_rows(content, node_key(root, "pieces"), ROW_READER(CONTENT_PIECE, KEYS, 1, read_piece));
    content_read_rows(content, node_key(root, "fittings"), ROW_READER(CONTENT_PIECE, KEYS, 1, read_fitting));
    give_recruits_pieces(content, root);
    read_words(content, node_key(root, "words"));
    content_read_mines(content, node_key(root, "mines"));
}
