#include "io/json.h"

#include "base/alloc.h"
#include "io/encoding.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *next;
    size_t left;
    size_t memory_limit;
} Feed;

/* jansson's allocator takes no context. Freed blocks are not counted back, which errs on the safe side. */
static size_t allocated;

static void *allocate_counting(size_t size) {
    enum { BLOCK_OVERHEAD = 16 };
    allocated += size + BLOCK_OVERHEAD;
    return alloc_resize(NULL, size, 1);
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

static bool check_nesting(const char *text, Error *error) {
    int depth = 0;
    int line = 1;
    bool in_string = false;
    for (const char *cursor = text; *cursor != '\0' && depth >= 0; cursor++) {
        if (*cursor == '"') {
            in_string = !in_string;
        } else if (in_string) {
            cursor += cursor[0] == '\\' && cursor[1] != '\0';
        } else if (*cursor == '\n') {
            line++;
        } else if (*cursor == ']' || *cursor == '}') {
            depth--;
        } else if ((*cursor == '[' || *cursor == '{') && ++depth > JSON_MAX_NESTING) {
            return error_set(error, "line %d: nested deeper than the limit of %d", line, JSON_MAX_NESTING);
        }
    }
    return true;
}

static json_t *parse_text(const Bytes *text, size_t memory_limit, Error *error) {
    Feed feed = {text->data, text->size, memory_limit};
    json_error_t fault;
    allocated = 0;
    json_set_alloc_funcs(allocate_counting, free);
    json_t *root =
        json_load_callback(feed_parser, &feed, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (allocated > memory_limit) {
        json_decref(root);
        error_set(error, "it needs more memory than the limit of %zu MiB", memory_limit / MEBIBYTES(1));
        return NULL;
    }
    if (root == NULL) {
        const bool cut_off =
            json_error_code(&fault) == json_error_premature_end_of_input ||
            ((size_t)fault.position == text->size && strchr("]}\n", text->data[text->size - 1]) == NULL &&
             strchr("[{", text->data[0]) != NULL);
        error_set(error, "line %d, column %d: %s: %s", fault.line, fault.column,
                  cut_off ? "the file is cut off" : "bad JSON", fault.text);
    }
    return root;
}

bool document_parse(Document *document, const char *data, size_t size, size_t memory_limit, Error *error) {
    *document = (Document){.error = error};
    Bytes text;
    if (!encoding_to_utf8(data, size, &text, error)) {
        return false;
    }
    if (strspn(text.data, " \t\r\n") == text.size) {
        error_set(error, "the file is empty");
    } else if (check_nesting(text.data, error)) {
        document->root = parse_text(&text, memory_limit, error);
    }
    bytes_free(&text);
    return document->root != NULL;
}

Node document_root(Document *document) {
    return (Node){.document = document, .value = document->root};
}

bool document_close(Document *document) {
    json_decref(document->root);
    document->root = NULL;
    return !document->failed;
}
