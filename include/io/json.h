/* The one checked reader of JSON. The first fault is kept, with its path ("upgrades[12].cost: ...").
 * After it every read gives a harmless value, so a caller reads on and asks once, at document_close:
 *
 *     Document document;
 *     if (!document_parse(&document, data, size, MEBIBYTES(64), error)) { return false; }
 *     const Node rigs = node_key(document_root(&document), "rigs");
 *     for (int i = 0, count = node_array(rigs, MAX_RIGS); i < count; i++) {
 *         costs[i] = node_number(node_key(node_at(rigs, i), "cost"), 1, AMOUNT_MAX);
 *     }
 *     return document_close(&document);
 */
#ifndef PAYDIRT_IO_JSON_H
#define PAYDIRT_IO_JSON_H

#include "base/alloc.h"
#include "io/encoding.h"

#include <jansson.h>

typedef struct AskedKeys AskedKeys;

/* Its tree is to be read only: never change a value, or keep a reference to one. */
typedef struct {
    json_t *root;
    Arena *arena;
    Error *error;
    bool failed;
    bool assumed_1252; /* also after document_close: tell the user ENCODING_WARNING */
    bool notes_keys;   /* set this to have node_key fill `asked`, and then free that */
    AskedKeys *asked;
    int asked_count;
} Document;

/* A place in a document, passed by value and good until the document is closed. */
typedef struct {
    Document *document;
    json_t *value;   /* NULL where absent. Every number is a real. */
    json_t *parent;  /* NULL for the root */
    const char *key; /* in the parent, or NULL where that is an array */
    int index;
} Node;

enum { MAX_ASKED_KEYS = 40 };

/* The keys that were asked of one object, whether or not it had them. */
struct AskedKeys {
    Node object;
    const char *keys[MAX_ASKED_KEYS];
    int count;
};

/* Takes any encoding that io/encoding.h does. Refuses repeated keys, deep nesting, and a tree of more than
 * `memory_limit` bytes. Errors give line and column, but no file: add it with error_prefix.
 * After a failure there is nothing to close. */
bool document_parse(Document *document, const char *data, size_t size, size_t memory_limit, Error *error);
/* The same for text that needs no converting. It must end with a NUL. */
bool document_parse_utf8(Document *document, const char *text, size_t size, size_t memory_limit,
                         Error *error);
Node document_root(Document *document);
/* Frees the tree, and says whether every read was good. */
bool document_close(Document *document);

Node node_key(Node object, const char *key);
Node node_at(Node array, int index);
/* Walks an object in file order: for (Node m = node_first(o); m.value != NULL; m = node_next(m)). */
Node node_first(Node object);
Node node_next(Node member);

/* There, and not null. */
bool node_present(Node node);
/* No fault so far, anywhere in the document. */
bool node_ok(Node node);
/* Records a fault of the caller's own at this place. Returns false. */
bool node_fail(Node node, const char *format, ...) PRINTF_LIKE(2, 3);
/* Records that the member's key is none of these. */
void node_refuse_key(Node member, const char *const *keys, int count);

/* Required values. After a fault they give `low`, false, "", or 0. */
double node_number(Node node, double low, double high);
int node_int(Node node, int low, int high);
double node_whole(Node node, double low, double high);
bool node_bool(Node node);
/* As in the file, control characters and all. */
const char *node_string(Node node);
/* The string's index in `names`. */
int node_choice(Node node, const char *const *names, int count);
/* The array's length. */
int node_array(Node node, int max_length);
int node_array_between(Node node, int min_length, int max_length);
bool node_object(Node node);

/* Optional values: the fallback where absent or null. */
double node_number_or(Node node, double low, double high, double fallback);
int node_int_or(Node node, int low, int high, int fallback);
bool node_bool_or(Node node, bool fallback);
const char *node_string_or(Node node, const char *fallback);
int node_choice_or(Node node, const char *const *names, int count, int fallback);
int node_array_or_empty(Node node, int max_length);

/* For writing: a whole number is written with no ".0", and any double comes back exactly. */
json_t *json_of_number(double number);

#endif
