#include "io/json.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *next;
    size_t left;
    size_t memory_limit;
} Feed;

/* A tree lives in an arena, which saves `status` a fifth of its time. These are global because jansson's
 * allocator takes no context. */
static Arena *arena;
static size_t allocated;

static void *allocate_in_arena(size_t size) {
    allocated += size;
    return arena_allocate(&arena, size);
}

static void leave_in_arena(void *block) {
    (void)block;
}

/* The cap ends the input instead of failing an allocation, which jansson's lexer does not always survive. */
static size_t feed_parser(void *buffer, size_t room, void *context) {
    Feed *feed = context;
    const size_t size = allocated > feed->memory_limit ? 0 : feed->left < room ? feed->left : room;
    memcpy(buffer, feed->next, size);
    feed->next += size;
    feed->left -= size;
    return size;
}

bool document_parse_utf8(Document *document, const char *text, size_t size, size_t memory_limit,
                         Error *error) {
    json_error_t fault;
    arena = NULL;
    allocated = 0;
    json_set_alloc_funcs(allocate_in_arena, leave_in_arena);
    json_t *root = json_load_callback(feed_parser, &(Feed){text, size, memory_limit},
                                      JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    json_set_alloc_funcs(alloc_bytes, free);
    if (root != NULL && allocated <= memory_limit) {
        *document = (Document){.root = root, .arena = arena, .error = error};
        return true;
    }
    arena_free(&arena);
    if (allocated > memory_limit) {
        return error_set(error, "it needs more memory than the limit of %zu MiB",
                         memory_limit / MEBIBYTES(1));
    }
    if (strspn(text, " \t\r\n") == size) {
        return error_set(error, "the file is empty");
    }
    const bool cut_off = json_error_code(&fault) == json_error_premature_end_of_input ||
                         ((size_t)fault.position == size && strchr("[{", text[0]) != NULL &&
                          strchr("]}\n", text[size - 1]) == NULL);
    return error_set(error, "line %d, column %d: %s: %s", fault.line, fault.column,
                     cut_off ? "the file is cut off" : "bad JSON", fault.text);
}

bool document_parse(Document *document, const char *data, size_t size, size_t memory_limit, Error *error) {
    Bytes text;
    bool assumed_1252;
    const bool parsed = encoding_to_utf8(data, size, &text, &assumed_1252, error) &&
                        document_parse_utf8(document, text.data, text.size, memory_limit, error);
    document->assumed_1252 = assumed_1252;
    bytes_free(&text);
    return parsed;
}

Node document_root(Document *document) {
    return (Node){.document = document, .value = document->root};
}

bool document_close(Document *document) {
    arena_free(&document->arena);
    return !document->failed;
}
