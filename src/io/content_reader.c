#include "io/content_reader.h"

#include "base/text.h"
#include "io/migrate/retired.h"

#include <string.h>

enum { ID_LIMIT = 40, TEXT_LIMIT = 1000, LAST_COLOUR = 255 };

static const char *const NOUNS[CONTENT_KIND_COUNT] = {
    [CONTENT_ORE] = "ore",     [CONTENT_RIG] = "rig",     [CONTENT_STRATUM] = "stratum",
    [CONTENT_WORLD] = "world", [CONTENT_PIECE] = "piece", [CONTENT_PERK] = "earlier perk"};

/* A whole row under a retired id is the player's own. Less than that was a change to the one that is gone.
 * Where the table is full, the last row stands in, so that reading can go on. */
static int add_row(Content *content, Node row, const RowReader *reader, const char *id) {
    const char *const *missing = reader->required;
    while (*missing != NULL && node_present(node_key(row, *missing))) {
        missing++;
    }
    const ContentTable *table = &CONTENT_TABLES[reader->kind];
    int *count = (int *)((char *)content + table->count_offset);
    const bool is_whole = *missing == NULL && node_present(node_key(row, "name")) && *count < table->capacity;
    if (!is_whole && retired_row_exists(reader->kind, id)) {
        node_fail(node_key(row, "id"), GONE_MESSAGE, id);
    } else if (*count == table->capacity) {
        node_fail(row, "there is room for only %d of these", table->capacity);
    } else if (*missing != NULL) {
        node_fail(node_key(row, *missing), "missing: a row with a new id needs it");
    }
    *count = int_min(*count + 1, table->capacity);
    Entry *entry = (Entry *)content_entry(content, reader->kind, *count - 1);
    if (reader->initial != NULL) {
        memcpy(entry, reader->initial, table->row_size);
    }
    entry->id = content_read_text(content, node_key(row, "id"), ID_LIMIT);
    return *count - 1;
}

void content_read_rows(Content *content, Node root, const RowReader *reader) {
    const Node rows = node_key(root, reader->key);
    const int length = node_array_or_empty(rows, CONTENT_TABLES[reader->kind].capacity);
    bool seen[MAX_UPGRADES] = {false};
    for (int i = 0; i < length && node_ok(rows); i++) {
        const Node row = node_at(rows, i);
        const char *id = node_object(row) ? node_string(node_key(row, "id")) : "";
        if (id[0] == '\0' || id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
            node_fail(node_key(row, "id"), "an id is 1 to %d of a-z, 0-9 and _", ID_LIMIT);
        }
        const int known = content_find(content, reader->kind, id);
        const int index = known != NONE ? known : add_row(content, row, reader, id);
        if (seen[index]) {
            node_fail(node_key(row, "id"), "'%s' is in this file twice", id);
        }
        seen[index] = true;
        Entry *entry = (Entry *)content_entry(content, reader->kind, index);
        content_update_entry(content, row, entry);
        reader->read(content, row, entry);
    }
}

const char *content_read_text(Content *content, Node node, size_t limit) {
    const char *text = node_string(node);
    const size_t length = strlen(text);
    if (length > limit) {
        node_fail(node, "is longer than %zu bytes", limit);
    }
    char *copy = memcpy(arena_allocate(&content->memory, length + 1), text, length + 1);
    text_sanitize(copy);
    return copy;
}

int content_read_id(const Content *content, Node node, ContentKind kind, const char *id) {
    const int index = content_find(content, kind, id);
    if (index == NONE && retired_row_exists(kind, id)) {
        node_fail(node, GONE_MESSAGE, id);
    } else if (index == NONE) {
        node_fail(node, "no %s has the id '%s'", NOUNS[kind], id);
    }
    return int_max(index, 0);
}

int content_read_reference(const Content *content, Node node, ContentKind kind) {
    return content_read_id(content, node, kind, node_string(node));
}

BitSet content_read_set(const Content *content, Node node, ContentKind kind) {
    if (!node_present(node)) {
        return set_of_first(content_count(content, kind));
    }
    if (!json_is_array(node.value)) {
        return set_of(content_read_reference(content, node, kind));
    }
    BitSet set = 0;
    for (int i = 0, count = node_array(node, MAX_ORES); i < count; i++) {
        set |= set_of(content_read_reference(content, node_at(node, i), kind));
    }
    if (set == 0) {
        node_fail(node, "names nothing: leave it out to mean all");
    }
    return set;
}

BitSet content_read_choices(Node node, const char *const *names, int count) {
    BitSet set = 0;
    for (int i = 0, length = node_array_or_empty(node, count); i < length; i++) {
        set |= set_of(node_choice(node_at(node, i), names, count));
    }
    return set;
}

void content_update_number(Node row, const char *key, double low, double high, double *value) {
    *value = node_number_or(node_key(row, key), low, high, *value);
}

void content_update_int(Node row, const char *key, int low, int high, int *value) {
    *value = node_int_or(node_key(row, key), low, high, *value);
}

void content_update_colour(Node row, const char *key, int *colour) {
    content_update_int(row, key, 0, LAST_COLOUR, colour);
}

void content_update_bool(Node row, const char *key, bool *value) {
    *value = node_bool_or(node_key(row, key), *value);
}

void content_update_text(Content *content, Node row, const char *key, size_t limit, const char **text) {
    const Node node = node_key(row, key);
    *text = node_present(node) ? content_read_text(content, node, limit) : *text != NULL ? *text : "";
}

void content_update_reference(const Content *content, Node row, const char *key, ContentKind kind,
                              int *index) {
    const Node node = node_key(row, key);
    *index = node_present(node) ? content_read_reference(content, node, kind) : *index;
}

void content_update_entry(Content *content, Node row, Entry *entry) {
    content_update_text(content, row, "name", NAME_LIMIT, &entry->name);
    content_update_text(content, row, "text", TEXT_LIMIT, &entry->text);
    if (row.value != NULL && entry->name[0] == '\0') {
        node_fail(node_key(row, "name"), "missing: expected a name");
    }
}

int content_update_length(Node list, int least, int most, int *count) {
    if (!node_present(list)) {
        return 0;
    }
    *count = node_array_between(list, least, most);
    return *count;
}
