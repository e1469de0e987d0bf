#include "io/json.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *next;
    size_t left;
    size_t memory_limit;
} Feed;

/* A tree lives in a few large blocks and goes with them, which saves `status` a fifth of its time. */
struct Pool {
    Pool *previous;
    size_t size, used; /* in elements of `room` */
    double room[];     /* as aligned as anything in a tree */
};

/* jansson's allocator takes no context. */
static Pool *pool;
static size_t allocated;

static void *allocate_from_pool(size_t bytes) {
    enum { POOL_BYTES = 128 * 1024 };
    const size_t wanted = (bytes + sizeof(double) - 1) / sizeof(double);
    if (pool == NULL || pool->size - pool->used < wanted) {
        const size_t size = bytes > POOL_BYTES ? wanted : POOL_BYTES / sizeof(double);
        Pool *larger = alloc_bytes(sizeof(Pool) + size * sizeof(double));
        *larger = (Pool){pool, size, 0};
        pool = larger;
        allocated += size * sizeof(double);
    }
    pool->used += wanted;
    return &pool->room[pool->used - wanted];
}

static void leave_in_pool(void *block) {
    (void)block;
}

static void free_pool(Pool **last) {
    while (*last != NULL) {
        Pool *previous = (*last)->previous;
        free(*last);
        *last = previous;
    }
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

static void explain_fault(const json_error_t *fault, const Bytes *text, Error *error) {
    const bool cut_off = json_error_code(fault) == json_error_premature_end_of_input ||
                         ((size_t)fault->position == text->size && strchr("[{", text->data[0]) != NULL &&
                          strchr("]}\n", text->data[text->size - 1]) == NULL);
    error_set(error, "line %d, column %d: %s: %s", fault->line, fault->column,
              cut_off ? "the file is cut off" : "bad JSON", fault->text);
}

static void parse_text(Document *document, const Bytes *text, size_t memory_limit) {
    Feed feed = {text->data, text->size, memory_limit};
    json_error_t fault;
    allocated = 0;
    json_set_alloc_funcs(allocate_from_pool, leave_in_pool);
    document->root =
        json_load_callback(feed_parser, &feed, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    json_set_alloc_funcs(alloc_bytes, free);
    document->pool = pool;
    pool = NULL;
    if (allocated > memory_limit) {
        document->root = NULL;
        error_set(document->error, "it needs more memory than the limit of %zu MiB",
                  memory_limit / MEBIBYTES(1));
    } else if (document->root == NULL) {
        explain_fault(&fault, text, document->error);
    }
    if (document->root == NULL) {
        free_pool(&document->pool);
    }
}

bool document_parse(Document *document, const char *data, size_t size, size_t memory_limit, Error *error) {
    *document = (Document){.error = error};
    Bytes text;
    if (!encoding_to_utf8(data, size, &text, &document->assumed_1252, error)) {
        return false;
    }
    if (strspn(text.data, " \t\r\n") == text.size) {
        error_set(error, "the file is empty");
    } else {
        parse_text(document, &text, memory_limit);
    }
    bytes_free(&text);
    return document->root != NULL;
}

bool document_parse_built_in(Document *document, const char *text, size_t size, Error *error) {
    *document = (Document){.error = error};
    parse_text(document, &(Bytes){(char *)text, size}, SIZE_MAX);
    return document->root != NULL;
}

Node document_root(Document *document) {
    return (Node){.document = document, .value = document->root};
}

bool document_close(Document *document) {
    free_pool(&document->pool);
    document->root = NULL;
    return !document->failed;
}
