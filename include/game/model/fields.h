/* The one table of the state's fields. It drives saving, loading, checking, new games and prestige. */
#ifndef PAYDIRT_GAME_MODEL_FIELDS_H
#define PAYDIRT_GAME_MODEL_FIELDS_H

#include "base/error.h"
#include "game/model/content.h"

#include <stddef.h>

typedef enum {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_INT64, /* at most 2^53 */
    FIELD_REAL,
    FIELD_RNG,
    FIELD_ENUM,      /* int-sized; saved as names[value] */
    FIELD_REFERENCE, /* an int index into `content`, or NONE; saved as its id, or null */
    FIELD_RECORD,    /* `members`, saved as an object */
    FIELD_ROW        /* `members`, all of them single and plain, saved as one flat array */
} FieldType;

typedef enum {
    FIELD_SINGLE,
    FIELD_ARRAY,      /* exactly `capacity` elements */
    FIELD_LIST,       /* up to `capacity`; the int at `count_offset` says how many */
    FIELD_BY_CONTENT, /* one for each row of `keys`, by its id; one that is left out has its default */
    FIELD_BY_NAME     /* `capacity` elements, by key_names[i]; likewise */
} FieldShape;

/* What puts a field back to its default. A record's members may be reset sooner than the record. */
typedef enum { RESET_BY_NEW_CLAIM = -2, RESET_BY_NEW_WORLD, RESET_BY_NEW_GAME, RESET_NEVER } FieldReset;

typedef struct Field Field;

typedef struct {
    const Field *rows;
    int count;
} FieldList;

struct Field {
    const char *name;
    size_t offset;             /* within the record that holds it */
    size_t size;               /* of one element */
    double low, high, initial; /* a reference starts as NONE */
    FieldType type;
    FieldReset reset;
    int since; /* the first save format that has it, where that is not the first of all */

    ContentKind content;      /* FIELD_REFERENCE */
    const char *const *names; /* FIELD_ENUM: high + 1 of them */
    const FieldList *members; /* FIELD_RECORD, FIELD_ROW */

    FieldShape shape;
    int capacity;
    size_t count_offset;          /* FIELD_LIST */
    ContentKind keys;             /* FIELD_BY_CONTENT */
    const char *const *key_names; /* FIELD_BY_NAME */
};

/* A row is a place, a type, and perhaps a shape: {AT(GameState, money), AMOUNT, .reset = ...}. */
#define MEMBER_OF(record, member) (((record *)0)->member)
#define AT_AS(record, member, label) \
    .name = (label), .offset = offsetof(record, member), .size = sizeof MEMBER_OF(record, member)
#define AT(record, member) AT_AS(record, member, #member)
#define EACH(record, member, its_shape)                                                               \
    .name = #member, .offset = offsetof(record, member), .size = sizeof MEMBER_OF(record, member)[0], \
    .capacity = COUNT_OF(MEMBER_OF(record, member)), .shape = (its_shape)
#define EACH_IN_ARRAY(record, member) EACH(record, member, FIELD_ARRAY)
#define EACH_IN_LIST(record, member, count) \
    EACH(record, member, FIELD_LIST), .count_offset = offsetof(record, count)
#define EACH_BY_CONTENT(record, member, kind) EACH(record, member, FIELD_BY_CONTENT), .keys = (kind)
#define EACH_BY_NAME(record, member, ids) EACH(record, member, FIELD_BY_NAME), .key_names = (ids)

#define AS_BOOL .type = FIELD_BOOL, .high = 1
#define AS_INT(from, to) .type = FIELD_INT, .low = (from), .high = (to)
#define AS_REAL(from, to) .type = FIELD_REAL, .low = (from), .high = (to)
#define AS_AMOUNT AS_REAL(0, 1e300)
#define AS_TICKS .type = FIELD_INT64, .high = 9e15
#define AS_ENUM(ids) .type = FIELD_ENUM, .names = (ids), .high = COUNT_OF(ids) - 1
#define AS_REFERENCE(kind) .type = FIELD_REFERENCE, .content = (kind), .initial = NONE
#define AS_RECORD(list) .type = FIELD_RECORD, .members = &(list)
#define AS_ROW(list) .type = FIELD_ROW, .members = &(list)
#define AS_WORLD .type = FIELD_REFERENCE, .content = CONTENT_WORLD, .initial = EARTH
#define PER_CLAIM .reset = RESET_BY_NEW_CLAIM
#define PER_WORLD .reset = RESET_BY_NEW_WORLD
#define FIELD_LIST_OF(rows) \
    { (rows), COUNT_OF(rows) }

extern const FieldList STATE_FIELDS; /* of GameState */
extern const FieldList CREW_FIELDS;  /* of CrewState */

/* How many elements the field has in this record. */
int field_length(const Field *field, const void *record, const Content *content);
/* Where one of the field's elements lies within its record. */
static inline size_t field_offset(const Field *field, int index) {
    return field->offset + (size_t)index * field->size;
}
/* An element of any type but a generator, a record or a row. */
double field_get(const Field *field, const void *element);
void field_set(const Field *field, void *element, double value);

/* Drops NONE and repeats from a list of references, and returns its new length. */
int references_mend(int *rows, int count);

/* Resets every field that `cause` or anything lesser resets. Generators are left as they are. */
void fields_reset(const FieldList *fields, void *record, FieldReset cause);
/* Checks every range. The error starts with the path, such as `history[1]: depth`. */
bool fields_check(const FieldList *fields, const void *record, const Content *content, Error *error);

#endif
