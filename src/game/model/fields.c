#include "game/model/fields.h"

#include "base/rng.h"

#include <string.h>

int field_length(const Field *field, const void *record, const Content *content) {
    switch (field->shape) {
    case FIELD_SINGLE:
        return 1;
    case FIELD_LIST:
        return *(const int *)((const char *)record + field->count_offset);
    case FIELD_BY_CONTENT:
        return content_count(content, field->keys);
    default:
        return field->capacity;
    }
}

double field_get(const Field *field, const void *element) {
    switch (field->type) {
    case FIELD_BOOL:
        return *(const bool *)element;
    case FIELD_INT64:
        return (double)*(const int64_t *)element;
    case FIELD_REAL:
        return *(const double *)element;
    default:
        return *(const int *)element;
    }
}

void field_set(const Field *field, void *element, double value) {
    if (field->type == FIELD_BOOL) {
        *(bool *)element = value != 0;
    } else if (field->type == FIELD_INT64) {
        *(int64_t *)element = (int64_t)value;
    } else if (field->type == FIELD_REAL) {
        *(double *)element = value;
    } else {
        *(int *)element = (int)value;
    }
}

static bool has_members(const Field *field) {
    return field->type == FIELD_RECORD || field->type == FIELD_ROW;
}

static bool resets_within(const FieldList *fields, FieldReset cause) {
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->rows[i];
        if (field->reset <= cause || (has_members(field) && resets_within(field->members, cause))) {
            return true;
        }
    }
    return false;
}

static void reset_field(const Field *field, char *record, FieldReset cause) {
    const bool whole = field->reset <= cause;
    if (field->type == FIELD_RNG || !(whole || (has_members(field) && field->reset != RESET_NEVER &&
                                                resets_within(field->members, cause)))) {
        return;
    }
    if (whole && field->shape == FIELD_LIST) {
        memset(record + field->count_offset, 0, sizeof(int));
    }
    for (int i = 0, count = field->shape == FIELD_SINGLE ? 1 : field->capacity; i < count; i++) {
        char *element = record + field_offset(field, i);
        if (has_members(field)) {
            fields_reset(field->members, element, whole ? RESET_NEVER : cause);
        } else {
            field_set(field, element, field->initial);
        }
    }
}

void fields_reset(const FieldList *fields, void *record, FieldReset cause) {
    for (int i = 0; i < fields->count; i++) {
        reset_field(&fields->rows[i], record, cause);
    }
}

static bool check_element(const Field *field, const void *element, const Content *content, Error *error) {
    if (has_members(field)) {
        return fields_check(field->members, element, content, error);
    }
    if (field->type == FIELD_RNG) {
        const uint64_t *words = ((const Rng *)element)->words;
        return (words[0] | words[1] | words[2] | words[3]) != 0 || error_set(error, "must not be all zero");
    }
    const bool is_reference = field->type == FIELD_REFERENCE;
    const double low = is_reference ? NONE : field->low;
    const double high = is_reference ? content_count(content, field->content) - 1 : field->high;
    const double value = field_get(field, element);
    return (value >= low && value <= high) || error_set(error, "%g is not from %g to %g", value, low, high);
}

bool fields_check(const FieldList *fields, const void *record, const Content *content, Error *error) {
    for (const Field *field = fields->rows; field < fields->rows + fields->count; field++) {
        const int length = field_length(field, record, content);
        if (field->shape == FIELD_LIST && (length < 0 || length > field->capacity)) {
            return error_set(error, "%s: has %d elements, and room for %d", field->name, length,
                             field->capacity);
        }
        for (int i = 0; i < length; i++) {
            if (!check_element(field, (const char *)record + field_offset(field, i), content, error)) {
                return field->shape == FIELD_SINGLE ? error_prefix(error, "%s", field->name)
                                                    : error_prefix(error, "%s[%d]", field->name, i);
            }
        }
    }
    return true;
}

int references_mend(int *rows, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (first < kept && rows[first] != rows[i]) {
            first++;
        }
        if (rows[i] != NONE && first == kept) {
            rows[kept++] = rows[i];
        }
    }
    return kept;
}
