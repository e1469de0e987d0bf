#include "io/record.h"

#include "base/format.h"
#include "base/rng.h"

#include <inttypes.h>

typedef struct {
    FILE *out;
    const Content *content;
} Writer;

void record_write_string(FILE *out, const char *text) {
    putc('"', out);
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ') {
            fprintf(out, "\\u%04x", (unsigned)*text);
        } else {
            putc(*text, out);
        }
    }
    putc('"', out);
}

/* A level of 0 stays on the line. */
static void start_item(FILE *out, bool first, int level) {
    fputs(first ? "" : ",", out);
    if (level > 0) {
        fprintf(out, "\n%*s", level, "");
    }
}

static void write_key(FILE *out, const char *key) {
    record_write_string(out, key);
    fputs(": ", out);
}

static void write_members(const Writer *writer, const FieldList *fields, const char *record, int level);
static void write_element(const Writer *writer, const Field *field, const char *element, int level);

static void write_row(const Writer *writer, const FieldList *members, const char *row) {
    putc('[', writer->out);
    for (int i = 0; i < members->count; i++) {
        start_item(writer->out, i == 0, 0);
        write_element(writer, &members->rows[i], row + members->rows[i].offset, 0);
    }
    putc(']', writer->out);
}

/* As a string, since a JSON number does not hold 64 bits. */
static void write_generator(FILE *out, const Rng *rng) {
    putc('"', out);
    for (int i = 0; i < COUNT_OF(rng->words); i++) {
        fprintf(out, "%016" PRIx64, rng->words[i]);
    }
    putc('"', out);
}

static void write_plain(const Writer *writer, const Field *field, double value) {
    if (field->type == FIELD_BOOL) {
        fputs(value != 0 ? "true" : "false", writer->out);
    } else if (field->type == FIELD_ENUM) {
        record_write_string(writer->out, field->names[(int)value]);
    } else if (field->type != FIELD_REFERENCE) {
        fputs(format_exact(value).text, writer->out);
    } else if (value == NONE) {
        fputs("null", writer->out);
    } else {
        record_write_string(writer->out, content_entry(writer->content, field->content, (int)value)->id);
    }
}

static void write_element(const Writer *writer, const Field *field, const char *element, int level) {
    if (field->type == FIELD_RNG) {
        write_generator(writer->out, (const void *)element);
    } else if (field->type == FIELD_ROW) {
        write_row(writer, field->members, element);
    } else if (field->type == FIELD_RECORD) {
        putc('{', writer->out);
        write_members(writer, field->members, element, level + 1);
        putc('}', writer->out);
    } else {
        write_plain(writer, field, field_get(field, element));
    }
}

static void write_many(const Writer *writer, const Field *field, const char *record, int level) {
    const bool keyed = field->shape == FIELD_BY_CONTENT || field->shape == FIELD_BY_NAME;
    const bool plain = record_field_is_plain(field);
    bool first = true;
    putc(keyed ? '{' : '[', writer->out);
    for (int i = 0, length = field_length(field, record, writer->content); i < length; i++) {
        const char *element = record + field->offset + (size_t)i * field->size;
        if (keyed && plain && field_get(field, element) == field->initial) {
            continue;
        }
        start_item(writer->out, first, keyed || !plain ? level + 1 : 0);
        first = false;
        if (keyed) {
            write_key(writer->out, field->shape == FIELD_BY_NAME
                                       ? field->key_names[i]
                                       : content_entry(writer->content, field->keys, i)->id);
        }
        write_element(writer, field, element, level + 1);
    }
    putc(keyed ? '}' : ']', writer->out);
}

static void write_members(const Writer *writer, const FieldList *fields, const char *record, int level) {
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->rows[i];
        start_item(writer->out, i == 0, level);
        write_key(writer->out, field->name);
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
