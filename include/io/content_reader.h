/* What the readers of content files share. Faults go to the node's document: see io/json.h.
 *
 * A file is read twice where a player has one of the same name: the embedded one, then theirs. Theirs changes
 * only the keys that it has, so each content_update function leaves its value alone where the key, or the
 * whole object, is absent.
 *
 * No reader lists its keys: in a player's file, a key that no reader asked for is refused. So a reader asks
 * for every key that its object may have, even after a fault. */
#ifndef PAYDIRT_IO_CONTENT_READER_H
#define PAYDIRT_IO_CONTENT_READER_H

#include "game/model/content.h"
#include "io/json.h"

/* The limits of text, in bytes. */
enum { NAME_LIMIT = 40, LINE_LIMIT = 300 };

/* A format for the name of what only an earlier version had. Each such name has its step in the changelog. */
#define GONE_MESSAGE "'%s' is no longer in the game: docs/changelog.md says what to use instead"

/* How to read one of the content's tables. */
typedef struct {
    const char *key; /* of the list of rows in its file */
    ContentKind kind;
    void (*read)(Content *content, Node node, void *row); /* reads all but the id, the name and the text */
    const char *required[5];                              /* the keys that a new row must have */
    const void *initial;                                  /* what a new row starts as, or NULL for zeroes */
} RowReader;

/* A file has a list of rows, or a function that reads it, or both. */
typedef struct {
    const char *name;
    RowReader rows;
    void (*read)(Content *content, Node root);
} ContentFile;

enum { CONTENT_FILE_COUNT = 18 };

extern const ContentFile CONTENT_FILES[CONTENT_FILE_COUNT];

void content_read_rows(Content *content, Node root, const RowReader *reader);

/* Gives a copy that is safe to print, and lives as long as the content. */
const char *content_read_text(Content *content, Node node, size_t limit);
/* Gives the index of the row with this id, which the node holds as its value or its key. */
int content_read_id(const Content *content, Node node, ContentKind kind, const char *id);
int content_read_reference(const Content *content, Node node, ContentKind kind);
/* Reads one id, or a list of them. An absent node stands for all. */
BitSet content_read_set(const Content *content, Node node, ContentKind kind);
/* Reads a list of names, which may be absent, as the set of their places in `names`. */
BitSet content_read_choices(Node node, const char *const *names, int count);

void content_update_number(Node row, const char *key, double low, double high, double *value);
void content_update_int(Node row, const char *key, int low, int high, int *value);
void content_update_colour(Node row, const char *key, int *colour);
void content_update_bool(Node row, const char *key, bool *value);
void content_update_text(Content *content, Node row, const char *key, size_t limit, const char **text);
void content_update_reference(const Content *content, Node row, const char *key, ContentKind kind,
                              int *index);
/* Updates the name and the text. */
void content_update_entry(Content *content, Node row, Entry *entry);
/* Sets the count of a list that replaces the old one whole. Returns how many entries there are to read. */
int content_update_length(Node list, int least, int most, int *count);

/* A condition may count anything, or only what holds still between purchases. */
typedef enum { CONDITION_ANY, CONDITION_STEADY } ConditionUse;

void content_update_condition(const Content *content, Node node, ConditionUse use, Condition *condition);
void content_update_effects(Content *content, Node row, const char *key, EffectList *effects);
void content_update_dig_rules(Node node, BitSet *rules);
/* Updates a piece's "is", "does" and "corners". */
void content_update_form(Node row, PieceForm *form);
/* Updates a piece's "rig" and "granted_at". */
void content_update_source(const Content *content, Node row, PieceInfo *piece);
void content_update_centre(Content *content, Node node, WorldInfo *world);

/* These are the parts of CONTENT_FILES that have source files of their own. */
void content_read_world(Content *content, Node node, void *row);
void content_read_stratum(Content *content, Node node, void *row);
void content_read_hard_claim(Content *content, Node node, void *row);
void content_read_crew(Content *content, Node root);
void content_read_pieces(Content *content, Node root);
void content_read_mines(Content *content, Node root);
void content_read_dig(Content *content, Node root);
void content_read_night(Content *content, Node root);

/* Once every file is read, these give each world its catalogue, and its strata and ores. */
void content_lay_out_mines(Content *content);
bool content_lay_out_worlds(Content *content, Error *error);

#endif
