#include "io/json.h"

#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PLACE_SIZE = 200, LIST_SIZE = 400 };

Node node_key(Node object, const char *key) {
    if (!node_present(object) || !node_object(object)) {
        object.value = NULL; /* a required read then names what is really missing */
        return object;
    }
    return (Node){object.document, json_object_get(object.value, key), object.value, key, 0};
}

Node node_at(Node array, int index) {
    if (!node_present(array)) {
        return array;
    }
    if (!json_is_array(array.value)) {
        node_array(array, 0);
    }
    return (Node){array.document, json_array_get(array.value, (size_t)index), array.value, NULL, index};
}

static Node member_at(Document *document, json_t *object, void *position) {
    return (Node){document, json_object_iter_value(position), object, json_object_iter_key(position), 0};
}

Node node_first(Node object) {
    if (!node_present(object) || !node_object(object)) {
        object.value = NULL;
        return object;
    }
    return member_at(object.document, object.value, json_object_iter(object.value));
}

Node node_next(Node member) {
    return member_at(member.document, member.parent,
                     json_object_iter_next(member.parent, json_object_key_to_iter(member.key)));
}

bool node_present(Node node) {
    return node.value != NULL && !json_is_null(node.value);
}

bool node_ok(Node node) {
    return !node.document->failed;
}

static void append_step(char *place, const char *key, size_t index) {
    if (key == NULL) {
        text_append(place, PLACE_SIZE, "[%zu]", index);
    } else {
        text_append(place, PLACE_SIZE, "%s%s", place[0] == '\0' ? "" : ".", key);
    }
}

static bool find_place(json_t *from, const json_t *target, char *place);

static bool find_place_through(json_t *child, const char *key, size_t index, const json_t *target,
                               char *place) {
    if (!json_is_array(child) && !json_is_object(child)) {
        return false;
    }
    const size_t length = strlen(place);
    append_step(place, key, index);
    if (find_place(child, target, place)) {
        return true;
    }
    place[length] = '\0';
    return false;
}

/* A path is searched for when a fault needs it, so that good reads carry none. */
static bool find_place(json_t *from, const json_t *target, char *place) {
    bool found = from == target;
    for (size_t i = 0; !found && i < json_array_size(from); i++) {
        found = find_place_through(json_array_get(from, i), NULL, i, target, place);
    }
    for (void *at = json_object_iter(from); !found && at != NULL; at = json_object_iter_next(from, at)) {
        found = find_place_through(json_object_iter_value(at), json_object_iter_key(at), 0, target, place);
    }
    return found;
}

bool node_fail(Node node, const char *format, ...) {
    if (!node_ok(node)) {
        return false;
    }
    node.document->failed = true;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    if (node.parent == NULL) {
        return error_set(node.document->error, "%s", cause.message);
    }
    char place[PLACE_SIZE] = "";
    find_place(node.document->root, node.parent, place);
    append_step(place, node.key, (size_t)node.index);
    return error_set(node.document->error, "%s: %s", place, cause.message);
}

static bool fail_expecting(Node node, const char *wanted) {
    if (node.value == NULL) {
        return node_fail(node, "missing: expected %s", wanted);
    }
    if (json_is_number(node.value)) {
        return node_fail(node, "expected %s, not %.15g", wanted, json_number_value(node.value));
    }
    if (json_is_string(node.value)) {
        return node_fail(node, "expected %s, not \"%.60s\"", wanted, json_string_value(node.value));
    }
    static const char *const names[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "a list",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};
    return node_fail(node, "expected %s, not %s", wanted, names[json_typeof(node.value)]);
}

static double read_number(Node node, double low, double high, bool whole) {
    const double number = json_number_value(node.value);
    if (json_is_number(node.value) && number >= low && number <= high &&
        (!whole || number == floor(number))) {
        return number;
    }
    char wanted[96];
    text_format(wanted, sizeof wanted, "a %snumber from %.15g to %.15g", whole ? "whole " : "", low, high);
    fail_expecting(node, wanted);
    return low;
}

double node_number(Node node, double low, double high) {
    return read_number(node, low, high, false);
}

int node_int(Node node, int low, int high) {
    return (int)read_number(node, low, high, true);
}

double node_whole(Node node, double low, double high) {
    return read_number(node, low, high, true);
}

bool node_bool(Node node) {
    return json_is_boolean(node.value) ? json_is_true(node.value) : fail_expecting(node, "true or false");
}

const char *node_string(Node node) {
    if (json_is_string(node.value)) {
        return json_string_value(node.value);
    }
    fail_expecting(node, "text in quotes");
    return "";
}

void node_text(Node node, char *buffer, size_t size) {
    const char *text = node_string(node);
    if (strlen(text) >= size) {
        node_fail(node, "the text is longer than the limit of %zu bytes", size - 1);
    }
    text_copy(buffer, size, text);
    text_sanitize(buffer);
}

static void append_names(char list[LIST_SIZE], const char *const *names, int count) {
    const char *separator = "";
    for (int i = 0; i < count; i++) {
        if (names[i] != NULL) {
            text_append(list, LIST_SIZE, "%s%s", separator, names[i]);
            separator = ", ";
        }
    }
}

int node_choice(Node node, const char *const *names, int count) {
    const int index =
        json_is_string(node.value) ? text_index(names, count, json_string_value(node.value)) : -1;
    if (index >= 0) {
        return index;
    }
    char wanted[LIST_SIZE] = "one of ";
    append_names(wanted, names, count);
    fail_expecting(node, wanted);
    return 0;
}

int node_array(Node node, int max_length) {
    const size_t length = json_array_size(node.value);
    if (!json_is_array(node.value)) {
        fail_expecting(node, "a list");
    } else if (length > (size_t)max_length) {
        node_fail(node, "%zu entries are more than the limit of %d", length, max_length);
    }
    return node_ok(node) ? (int)length : 0;
}

bool node_object(Node node) {
    return json_is_object(node.value) || fail_expecting(node, "an object");
}

bool node_known_keys(Node node, const char *const *keys, int count) {
    if (!node_object(node)) {
        return false;
    }
    for (Node member = node_first(node); member.value != NULL; member = node_next(member)) {
        if (text_index(keys, count, member.key) < 0) {
            char known[LIST_SIZE] = "";
            append_names(known, keys, count);
            return node_fail(member, "unknown key; the known ones are %s", known);
        }
    }
    return true;
}

double node_number_or(Node node, double low, double high, double fallback) {
    return node_present(node) ? node_number(node, low, high) : fallback;
}

int node_int_or(Node node, int low, int high, int fallback) {
    return node_present(node) ? node_int(node, low, high) : fallback;
}

bool node_bool_or(Node node, bool fallback) {
    return node_present(node) ? node_bool(node) : fallback;
}

const char *node_string_or(Node node, const char *fallback) {
    return node_present(node) ? node_string(node) : fallback;
}

int node_choice_or(Node node, const char *const *names, int count, int fallback) {
    return node_present(node) ? node_choice(node, names, count) : fallback;
}

int node_array_or_empty(Node node, int max_length) {
    return node_present(node) ? node_array(node, max_length) : 0;
}

json_t *json_of_number(double number) {
    const bool whole = fabs(number) < 0x1p53 && number == floor(number) && (number != 0 || !signbit(number));
    return whole ? json_integer((json_int_t)number) : json_real(number);
}
