#include "io/record.h"

#include "base/format.h"
#include "base/rng.h"
#include "base/text.h"
#include "io/migrate/retired.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Content *content;
    int format; /* an old one may name what the game no longer has, which the migration then reads */
    int unknown_ids;
} Reader;

/* Whether field_get and field_set can handle its elements. */
static bool is_plain(const Field *field) {
    return field->type != FIELD_RNG && field->type != FIELD_RECORD && field->type != FIELD_ROW;
}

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
        rng->words[i] = strtoull(text_printf("%.*s", WORD_DIGITS, text).text, NULL, 16);
    }
}

static int find_id(Reader *reader, ContentKind kind, const char *id) {
    const int index = content_find(reader->content, kind, id);
    reader->unknown_ids += index == NONE && !(reader->format < SAVE_FORMAT && retired_row_exists(kind, id));
    return index;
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
    } else if (field->type == FIELD_BOOL) {
        field_set(field, element, node_bool(node));
    } else if (field->type == FIELD_ENUM) {
        field_set(field, element, node_choice(node, field->names, (int)field->high + 1));
    } else if (field->type == FIELD_REFERENCE) {
        field_set(field, element,
                  json_is_null(node.value) ? NONE : find_id(reader, field->content, node_string(node)));
    } else if (field->type == FIELD_REAL) {
        field_set(field, element, node_number(node, field->low, field->high));
    } else {
        field_set(field, element, node_whole(node, field->low, field->high));
    }
}

static void read_sequence(Reader *reader, Node array, const Field *field, char *record) {
    const bool is_list = field->shape == FIELD_LIST;
    const int length = node_array_between(array, is_list ? 0 : field->capacity, field->capacity);
    if (is_list) {
        memcpy(record + field->count_offset, &length, sizeof length);
    }
    for (int i = 0; i < length; i++) {
        read_element(reader, node_at(array, i), field, record + field_offset(field, i));
    }
}

static void read_keyed(Reader *reader, Node object, const Field *field, char *record) {
    const bool by_name = field->shape == FIELD_BY_NAME;
    node_object(object);
    /* A new game may start with something that this one has since lost. */
    for (int i = 0; is_plain(field) && i < field->capacity; i++) {
        field_set(field, record + field_offset(field, i), field->initial);
    }
    for (Node member = node_first(object); member.value != NULL; member = node_next(member)) {
        const int index = by_name ? text_index(field->key_names, field->capacity, member.key)
                                  : find_id(reader, field->keys, member.key);
        if (index != NONE) {
            read_element(reader, member, field, record + field_offset(field, index));
        } else if (by_name && reader->format == SAVE_FORMAT) {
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
    Reader reader = {content, format, 0};
    read_members(&reader, object, fields, record);
    return reader.unknown_ids;
}

typedef struct {
    FILE *out;
    const Content *content;
} Writer;

/* A level of 0 stays on the line. The key is NULL in a list. */
static void start_item(FILE *out, bool first, int level, const char *key) {
    fputs(first ? "" : ",", out);
    if (level > 0) {
        fprintf(out, "\n%*s", level, "");
    }
    if (key != NULL) {
        fprintf(out, "\"%s\": ", key);
    }
}

static void write_members(const Writer *writer, const FieldList *fields, const char *record, int level);

/* Names and ids need no escapes. A generator is a string, since a JSON number does not hold 64 bits. */
static void write_element(const Writer *writer, const Field *field, const char *element, int level) {
    FILE *out = writer->out;
    const double value = is_plain(field) ? field_get(field, element) : 0;
    if (field->type == FIELD_RNG) {
        const uint64_t *words = ((const Rng *)element)->words;
        fprintf(out, "\"%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "\"", words[0], words[1],
                words[2], words[3]);
    } else if (field->type == FIELD_ROW) {
        for (int i = 0; i < field->members->count; i++) {
            putc(i == 0 ? '[' : ',', out);
            write_element(writer, &field->members->rows[i], element + field->members->rows[i].offset, 0);
        }
        putc(']', out);
    } else if (field->type == FIELD_RECORD) {
        putc('{', out);
        write_members(writer, field->members, element, level + 1);
        putc('}', out);
    } else if (field->type == FIELD_BOOL) {
        fputs(value != 0 ? "true" : "false", out);
    } else if (field->type == FIELD_ENUM) {
        fprintf(out, "\"%s\"", field->names[(int)value]);
    } else if (field->type != FIELD_REFERENCE) {
        fputs(format_exact(value).text, out);
    } else if (value == NONE) {
        fputs("null", out);
    } else {
        fprintf(out, "\"%s\"", content_entry(writer->content, field->content, (int)value)->id);
    }
}

static void write_many(const Writer *writer, const Field *field, const char *record, int level) {
    const bool keyed = field->shape == FIELD_BY_CONTENT || field->shape == FIELD_BY_NAME;
    const bool plain = is_plain(field);
    bool first = true;
    putc(keyed ? '{' : '[', writer->out);
    for (int i = 0, length = field_length(field, record, writer->content); i < length; i++) {
        const char *element = record + field_offset(field, i);
        if (keyed && plain && field_get(field, element) == field->initial) {
            continue;
        }
        const char *key = !keyed ? NULL
                          : field->shape == FIELD_BY_NAME
                              ? field->key_names[i]
                              : content_entry(writer->content, field->keys, i)->id;
        start_item(writer->out, first, keyed || !plain ? level + 1 : 0, key);
        first = false;
        write_element(writer, field, element, level + 1);
    }
    putc(keyed ? '}' : ']', writer->out);
}

static void write_members(const Writer *writer, const FieldList *fields, const char *record, int level) {
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->rows[i];
        start_item(writer->out, i == 0, level, field->name);
        if (field->shape == FIELD_SINGLE) {
            write_element(writer, field, record + field->offset, level);
        } else {
            write_many(writer, field, record, level);
        }
    }
}

void record_write(FILE *out, const FieldList *fields, const void *record, const Content *content) {
    putc(',', out);
    write_members(&(Writer){out, content}, fields, record, 1);
}
