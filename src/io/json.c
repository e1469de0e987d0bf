#include "io/json.h"

#include "base/alloc.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

static void note_key(Node object, const char *key) {
    Document *document = object.document;
    int at = document->asked_count - 1;
    while (at >= 0 && document->asked[at].object.value != object.value) {
        at--;
    }
    if (at < 0) {
        at = document->asked_count++;
        document->asked = alloc_one_more(document->asked, at, sizeof *document->asked);
        document->asked[at] = (AskedKeys){.object = object};
    }
    AskedKeys *asked = &document->asked[at];
    if (asked->count < MAX_ASKED_KEYS && text_index(asked->keys, asked->count, key) < 0) {
        asked->keys[asked->count++] = key;
    }
}

Node node_key(Node object, const char *key) {
    if (!node_present(object) || !node_object(object)) {
        object.value = NULL; /* a required read then names what is really missing */
        return object;
    }
    if (object.document->notes_keys) {
        note_key(object, key);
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

static void add_step(Text *path, const char *key, size_t index) {
    if (key == NULL) {
        text_add(path, "[%zu]", index);
    } else {
        text_add_item(path, ".", "%.80s", key);
    }
}

/* A path is searched for when a fault needs it, so that good reads carry none. */
static bool find_path(json_t *from, const json_t *target, Text *path) {
    const size_t length = strlen(path->text);
    void *member = json_object_iter(from);
    for (size_t i = 0; from != target && i < json_array_size(from) + json_object_size(from); i++) {
        add_step(path, json_object_iter_key(member), i);
        if (find_path(member != NULL ? json_object_iter_value(member) : json_array_get(from, i), target,
                      path)) {
            return true;
        }
        path->text[length] = '\0';
        member = json_object_iter_next(from, member);
    }
    return from == target;
}

bool node_fail(Node node, const char *format, ...) {
    if (!node_ok(node)) {
        return false;
    }
    node.document->failed = true;
    Error cause;
    PRINT_ARGUMENTS(cause.message, sizeof cause.message, 0, format);
    Text path = {""};
    if (node.parent != NULL) {
        find_path(node.document->root, node.parent, &path);
        add_step(&path, node.key, (size_t)node.index);
        text_add(&path, ": ");
    }
    return error_set(node.document->error, "%s%s", path.text, cause.message);
}

static Text list_names(const char *const *names, int count) {
    Text list = {""};
    for (int i = 0; i < count; i++) {
        if (names[i] != NULL) {
            text_add_item(&list, ", ", "%s", names[i]);
        }
    }
    return list;
}

void node_refuse_key(Node member, const char *const *keys, int count) {
    node_fail(member, "unknown key; the known ones are %s", list_names(keys, count).text);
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
    fail_expecting(node,
                   text_printf("a %snumber from %.15g to %.15g", whole ? "whole " : "", low, high).text);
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

int node_choice(Node node, const char *const *names, int count) {
    const int index =
        json_is_string(node.value) ? text_index(names, count, json_string_value(node.value)) : -1;
    if (index < 0) {
        fail_expecting(node, text_printf("one of %.400s", list_names(names, count).text).text);
    }
    return int_max(index, 0);
}

int node_array(Node node, int max_length) {
    return node_array_between(node, 0, max_length);
}

int node_array_between(Node node, int min_length, int max_length) {
    const int length = (int)json_array_size(node.value);
    if (!json_is_array(node.value)) {
        fail_expecting(node, "a list");
    } else if (length > max_length) {
        node_fail(node, "%d entries are more than the limit of %d", length, max_length);
    } else if (length < min_length) {
        node_fail(node, "expected %d %s, not %d", min_length, min_length < max_length ? "or more" : "entries",
                  length);
    }
    return node_ok(node) ? length : 0;
}

bool node_object(Node node) {
    return json_is_object(node.value) || fail_expecting(node, "an object");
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
