/* The pieces that the readers of content files share. Faults go to the node's document: see io/json.h.
 *
 * A file is read twice where a player has one of the same name: the embedded one, then theirs. A row whose id
 * is known changes only the keys that it has, so a reader keeps a row's old value where a key is absent. */
#ifndef PAYDIRT_IO_CONTENT_READER_H
#define PAYDIRT_IO_CONTENT_READER_H

#include "game/model/content.h"
#include "io/content_gone.h"
#include "io/json.h"

typedef struct {
    ContentKind kind;
    const char *const *keys; /* besides id, name and text; a new row must have the first `required` */
    int key_count;
    int required;
    /* Reads all but the Entry. A new row comes zeroed. */
    void (*read)(Content *content, Node node, void *row, bool is_new);
} RowReader;

#define ROW_READER(kind, keys, required, read)     \
    &(RowReader) {                                 \
        kind, keys, COUNT_OF(keys), required, read \
    }

/* Reads an array of rows, which may be absent, into the content's table of that kind. */
void content_read_rows(Content *content, Node rows, const RowReader *reader);

/* The same for a file that holds nothing else, under `key`. */
void content_read_file(Content *content, Node root, const char *key, const RowReader *reader);

/* Fails where the node is the name of a target or count that is gone. Call it before reading the node. */
void content_refuse_gone(Node node, GoneKind kind);
/* As node_known_keys, but it tells a key that is gone from one that never was. */
bool content_known_keys(Node object, const char *const *keys, int count);

/* Zeroed memory that lives as long as the content. */
void *content_allocate(Content *content, size_t size);
/* A printable copy of at most `limit` bytes, or `fallback` where the key is absent. */
const char *content_read_text(Content *content, Node node, size_t limit, const char *fallback);
/* The name and the text. */
void content_read_entry(Content *content, Node row, Entry *entry);
/* The index of the row that the node names by id. 0 after a fault. */
int content_read_reference(const Content *content, Node node, ContentKind kind);
/* One id, an array of them, or nothing for all. */
BitSet content_read_set(const Content *content, Node node, ContentKind kind);

/* An array of names, which may be absent, as the set of their places in `names`. */
BitSet content_read_choices(Node node, const char *const *names, int count);

/* These leave the value as it is where the key is absent. */
void content_update_number(Node row, const char *key, double low, double high, double *value);
void content_update_int(Node row, const char *key, int low, int high, int *value);
void content_update_colour(Node row, const char *key, int *colour);
void content_update_bool(Node row, const char *key, bool *value);
void content_update_text(Content *content, Node row, const char *key, size_t limit, const char **text);

/* A kind of picture: those whose headings in an embedded art file are `before`, a name, and then `after`. */
typedef struct {
    const char *file, *before, *after;
} PictureKind;

/* The same for the name of a picture, which must exist. */
void content_update_picture(Content *content, Node row, const char *key, PictureKind kind, const char **name);
/* The same for the row's "world". */
void content_update_world(const Content *content, Node row, int *world);
/* A list of the dig's rules, as a set. */
BitSet content_read_dig_rules(Node node);
/* The name, the text and the depth of a world's centre, from an object that may be absent. */
void content_read_centre(Content *content, Node node, WorldInfo *world);
/* Gives each world its strata and ores, once every file is read. */
bool content_lay_out_worlds(Content *content, Error *error);

/* What may stand in a condition: any metric, or only one that holds still between purchases. */
typedef enum { CONDITION_ANY, CONDITION_STEADY } ConditionUse;

/* These two leave their result alone where the key is absent. */
void content_read_condition(const Content *content, Node node, ConditionUse use, Condition *condition);
void content_read_effects(Content *content, Node node, EffectList *effects);

/* Reads a piece's "is", "does" and "corners", each of which may be absent. */
void content_update_form(Node row, PieceForm *form);

/* Reads a piece's "rig", "granted_at" and "offered_from", likewise. */
void content_read_source(const Content *content, Node row, PieceInfo *piece);
/* These three change nothing where the node is absent. */
void content_read_stages(Catalogue *catalogue, Node rows);
void content_read_conditions(const Content *content, Node rows, int most, ConditionList *list);
void content_read_mines(Content *content, Node mines);
/* Gives each world its catalogue, once every file is read. */
void content_lay_out_mines(Content *content);

/* One for each file, given its root. */
void content_read_ores(Content *content, Node root);
void content_read_rigs(Content *content, Node root);
void content_read_strata(Content *content, Node root);
void content_read_upgrades(Content *content, Node root);
void content_read_achievements(Content *content, Node root);
void content_read_perks(Content *content, Node root);
void content_read_hard_claims(Content *content, Node root);
void content_read_glints(Content *content, Node root);
void content_read_charters(Content *content, Node root);
void content_read_letters(Content *content, Node root);
void content_read_worlds(Content *content, Node root);
void content_read_rights(Content *content, Node root);
void content_read_features(Content *content, Node root);
void content_read_tuning(Content *content, Node root);
void content_read_crew(Content *content, Node root);
void content_read_pieces(Content *content, Node root);
void content_read_dig(Content *content, Node root);
void content_read_night(Content *content, Node root);

#endif
