#include "io/content_reader.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/assets.h"
#include "io/content.h"
#include "io/migrate/retired.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 16384,
    ID_LIMIT = 40,
    NAME_LIMIT = 40,
    TEXT_LIMIT = 1000,
    LAST_COLOUR = 255,
    MAX_ROW_KEYS = 32
};

struct ContentMemory {
    struct ContentMemory *older;
    size_t used, size;
    max_align_t bytes[];
};

void *content_allocate(Content *content, size_t size) {
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    struct ContentMemory *block = content->memory;
    if (block == NULL || block->size - block->used < size) {
        const size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = alloc_zeroed(1, sizeof *block + room);
        block->older = content->memory;
        block->size = room;
        content->memory = block;
    }
    block->used += size;
    return (char *)block->bytes + block->used - size;
}

void content_free(Content *content) {
    while (content != NULL && content->memory != NULL) {
        struct ContentMemory *block = content->memory;
        content->memory = block->older;
        free(block);
    }
    free(content);
}

const char *content_read_text(Content *content, Node node, size_t limit, const char *fallback) {
    if (!node_present(node)) {
        return fallback;
    }
    const char *text = node_string(node);
    const size_t length = strlen(text);
    if (length > limit) {
        node_fail(node, "is longer than %zu bytes", limit);
        return "";
    }
    char *copy = memcpy(content_allocate(content, length + 1), text, length + 1);
    text_sanitize(copy);
    return copy;
}

void content_read_entry(Content *content, Node row, Entry *entry) {
    const Node name = node_key(row, "name");
    entry->name = content_read_text(content, name, NAME_LIMIT, entry->name != NULL ? entry->name : "");
    entry->text =
        content_read_text(content, node_key(row, "text"), TEXT_LIMIT, entry->text != NULL ? entry->text : "");
    if (entry->name[0] == '\0') {
        node_fail(name, "missing: expected a name");
    }
}

int content_read_reference(const Content *content, Node node, ContentKind kind) {
    const char *id = node_string(node);
    const int index = content_find(content, kind, id);
    if (index == NONE) {
        const char *noun = kind == CONTENT_ORE     ? "ore"
                           : kind == CONTENT_RIG   ? "rig"
                           : kind == CONTENT_WORLD ? "world"
                           : kind == CONTENT_PIECE ? "piece"
                                                   : "earlier row";
        if (retired_row_exists(kind, id)) {
            node_fail(node, GONE_MESSAGE, id);
        }
        node_fail(node, "no %s has the id '%s'", noun, id);
    }
    return int_max(index, 0);
}

void content_refuse_gone(Node node, GoneKind kind) {
    if (content_is_gone(kind, node_string(node))) {
        node_fail(node, GONE_MESSAGE, node_string(node));
    }
}

bool content_known_keys(Node object, const char *const *keys, int count) {
    for (Node member = node_first(object); member.value != NULL; member = node_next(member)) {
        if (text_index(keys, count, member.key) == NONE && content_is_gone(GONE_KEY, member.key)) {
            node_fail(member, GONE_MESSAGE, member.key);
        }
    }
    return node_known_keys(object, keys, count);
}

/* A whole row under a retired id is the player's own. Less than that was a change to the one that is gone. */
static bool changes_retired_row(Node row, const RowReader *reader, const char *id) {
    bool whole = reader->kind != CONTENT_FEATURE && node_present(node_key(row, "name"));
    for (int i = 0; i < reader->required; i++) {
        whole = whole && node_present(node_key(row, reader->keys[i]));
    }
    return !whole && retired_row_exists(reader->kind, id);
}

static bool read_id(Node node, const char **id) {
    *id = node_string(node);
    const size_t length = strlen(*id);
    const bool plain =
        length > 0 && length <= ID_LIMIT && strspn(*id, "abcdefghijklmnopqrstuvwxyz0123456789_") == length;
    return node_ok(node) && (plain || node_fail(node, "an id is 1 to %d of a-z, 0-9 and _", ID_LIMIT));
}

static bool check_keys(Node row, const RowReader *reader, bool is_new) {
    const char *keys[MAX_ROW_KEYS] = {"id", "name", "text"};
    for (int i = 0; i < reader->key_count; i++) {
        keys[3 + i] = reader->keys[i];
    }
    content_known_keys(row, keys, 3 + reader->key_count);
    for (int i = 0; is_new && i < reader->required; i++) {
        if (!node_present(node_key(row, reader->keys[i]))) {
            node_fail(node_key(row, reader->keys[i]), "missing: a row with a new id needs it");
        }
    }
    return node_ok(row);
}

void content_read_rows(Content *content, Node rows, const RowReader *reader) {
    const ContentTable *table = &CONTENT_TABLES[reader->kind];
    int *count = (int *)((char *)content + table->count_offset);
    bool seen[MAX_UPGRADES] = {false};
    for (int i = 0, length = node_array_or_empty(rows, table->capacity); i < length; i++) {
        const Node row = node_at(rows, i);
        const char *id = NULL;
        if (!node_object(row) || !read_id(node_key(row, "id"), &id)) {
            return;
        }
        const int known = content_find(content, reader->kind, id);
        const int index = known != NONE ? known : *count;
        if (known == NONE && changes_retired_row(row, reader, id)) {
            node_fail(node_key(row, "id"), GONE_MESSAGE, id);
        } else if (index == table->capacity) {
            node_fail(row, "there is room for only %d of these", table->capacity);
        } else if (seen[index]) {
            node_fail(node_key(row, "id"), "'%s' is in this file twice", id);
        }
        if (!check_keys(row, reader, known == NONE)) {
            return;
        }
        seen[index] = true;
        Entry *entry = (Entry *)((char *)content + table->offset + (size_t)index * table->row_size);
        entry->id = content_read_text(content, node_key(row, "id"), ID_LIMIT, "");
        content_read_entry(content, row, entry);
        if (reader->read != NULL) {
            reader->read(content, row, entry, known == NONE);
        }
        *count += known == NONE;
    }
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
    *text = content_read_text(content, node_key(row, key), limit, *text != NULL ? *text : "");
}

void content_read_file(Content *content, Node root, const char *key, const RowReader *reader) {
    const char *const keys[] = {key, "about"};
    content_known_keys(root, keys, COUNT_OF(keys));
    content_read_rows(content, node_key(root, key), reader);
}

void content_update_picture(Content *content, Node row, const char *key, PictureKind kind,
                            const char **name) {
    const Node node = node_key(row, key);
    if (!node_present(node)) {
        return;
    }
    char heading[2 * NAME_LIMIT];
    *name = content_read_text(content, node, NAME_LIMIT, "");
    text_format(heading, sizeof heading, "\n%s%s%s", kind.before, *name, kind.after);
    if (strstr(asset_find(kind.file)->text, heading) == NULL) {
        node_fail(node, "assets/%s has no %s named '%s'", kind.file, key, *name);
    }
}
