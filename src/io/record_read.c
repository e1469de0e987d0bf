#include "io/record.h"

#include "base/rng.h"
#include "base/text.h"
#include "io/migrate/retired.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Content *content;
    int format;
    bool is_old; /* it may name what the game no longer has, which the migration then reads */
    int unknown_ids;
} Reader;

static void read_members(Reader *reader, Node object, const FieldList *fields, char *record);
static void read_element(Reader *reader, Node node, const Field *field, char *element);

static void read_generator(Node node, Rng *rng) {
    enum { WORD_DIGITS = 16, DIGITS = WORD_DIGITS * COUNT_OF(rng->words) };
    const char *text = node_string(node);
    if (strlen(text) != DIGITS || strspn(text, "0123456789abcdefABCDEF") != DIGITS ||
        strspn(text, "0") == DIGITS) {
        node_fail(node, "expected %d hexadecimal digits, not all of them zero", DIGITS);
        return;
    }
    for (int i = 0; i < COUNT_OF(rng->words); i++, text += WORD_DIGITS) {
        char word[WORD_DIGITS + 1];
        text_copy(word, sizeof word, text);
        rng->words[i] = strtoull(word, NULL, 16);
    }
}

static int find_id(Reader *reader, ContentKind kind, const char *id) {
    const int index = content_find(reader->content, kind, id);
    reader->unknown_ids += index == NONE && !(reader->is_old && retired_row_exists(kind, id));
    return index;
}

static double read_plain(Reader *reader, Node node, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
        return node_bool(node);
    case FIELD_ENUM:
        return node_choice(node, field->names, (int)field->high + 1);
    case FIELD_REFERENCE:
        return json_is_null(node.value) ? NONE : find_id(reader, field->content, node_string(node));
    case FIELD_REAL:
        return node_number(node, field->low, field->high);
    case FIELD_INT:
    case FIELD_INT64:
        return node_whole(node, field->low, field->high);
    case FIELD_RNG:
    case FIELD_RECORD:
    case FIELD_ROW:
        break;
    }
    return 0;
}

/* A later format adds its members at the end of a row. */
static void read_row(Reader *reader, Node row, const FieldList *members, char *element) {
    int count = members->count;
    while (count > 0 && members->rows[count - 1].since > reader->format) {
        count--;
    }
    node_array_between(row, count, count);
    for (int i = 0; i < count; i++) {
        read_element(reader, node_at(row, i), &members->rows[i], element + members->rows[i].offset);
    }
}

static void read_element(Reader *reader, Node node, const Field *field, char *element) {
    if (field->type == FIELD_RNG) {
        read_generator(node, (void *)element);
    } else if (field->type == FIELD_ROW) {
        read_row(reader, node, field->members, element);
    } else if (field->type == FIELD_RECORD) {
        read_members(reader, node, field->members, element);
    } else {
        field_set(field, element, read_plain(reader, node, field));
    }
}

static void read_sequence(Reader *reader, Node array, const Field *field, char *record) {
    const bool is_list = field->shape == FIELD_LIST;
    const int length = node_array_between(array, is_list ? 0 : field->capacity, field->capacity);
    if (is_list) {
        memcpy(record + field->count_offset, &length, sizeof length);
    }
    for (int i = 0; i < length; i++) {
        read_element(reader, node_at(array, i), field, record + field->offset + (size_t)i * field->size);
    }
}

static void read_keyed(Reader *reader, Node object, const Field *field, char *record) {
    char *elements = record + field->offset;
    const bool by_name = field->shape == FIELD_BY_NAME;
    node_object(object);
    /* A new game may start with something that this one has since lost. */
    for (int i = 0; record_field_is_plain(field) && i < field->capacity; i++) {
        field_set(field, elements + (size_t)i * field->size, field->initial);
    }
    for (Node member = node_first(object); member.value != NULL; member = node_next(member)) {
        const int index = by_name ? text_index(field->key_names, field->capacity, member.key)
                                  : find_id(reader, field->keys, member.key);
        if (index != NONE) {
            read_element(reader, member, field, elements + (size_t)index * field->size);
        } else if (by_name && !reader->is_old) {
            node_refuse_key(member, field->key_names, field->capacity);
        }
    }
}

/* A field that is not there is damage: taken for its default, it would be a silent loss. */
static void read_members(Reader *reader, Node object, const FieldList *fields, char *record) {
    for (int i = 0; i < fields->count && node_object(object) && node_ok(object); i++) {
        const Field *field = &fields->rows[i];
        const Node node = node_key(object, field->name);
        if (field->since > reader->format) {
            continue;
        }
        if (field->shape == FIELD_SINGLE) {
            read_element(reader, node, field, record + field->offset);
        } else if (field->shape == FIELD_ARRAY || field->shape == FIELD_LIST) {
            read_sequence(reader, node, field, record);
        } else {
            read_keyed(reader, node, field, record);
        }
    }
}

int record_read(Node object, int format, const FieldList *fields, void *record, const Content *content) {
    Reader reader = {content, format, format < SAVE_FORMAT, 0};
    read_members(&reader, object, fields, record);
    return reader.unknown_ids;
}
