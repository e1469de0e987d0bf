#include "io/swgoh/values.h"

#include "base/text.h"
#include "io/decimal.h"

#include <math.h>
#include <string.h>

Name value_text(Node node) {
    Name name = {""};
    if (json_is_number(node.value)) {
        text_format(name.text, sizeof name.text, "%.17g", json_number_value(node.value));
    } else if (!name_tidy(node_string_or(node, ""), &name)) {
        node_fail(node, "the text is longer than the limit of %d bytes", NAME_SIZE - 1);
    }
    return name;
}

double value_number(Node node, double low, double high) {
    if (!json_is_string(node.value)) {
        return node_number(node, low, high);
    }
    Name name = value_text(node);
    const size_t length = strlen(name.text);
    if (length > 0 && name.text[length - 1] == '%') {
        name.text[length - 1] = '\0';
    }
    Decimal decimal;
    if (!decimal_parse(name.text, &decimal) || decimal.value < low || decimal.value > high) {
        return node_number(node, low, high); /* which fails, and says why */
    }
    if (decimal.ambiguous && decimal.mark == ',') {
        node_fail(node, "\"%s\" could be a fraction or thousands; write it with a point or no mark",
                  name.text);
    }
    return decimal.value;
}

int value_whole(Node node, int low, int high) {
    const double number = value_number(node, low, high);
    return number == floor(number) ? (int)number : node_int(node, low, high);
}

bool value_given(Node node) {
    return node_present(node) && (!json_is_string(node.value) || value_text(node).text[0] != '\0');
}

int value_whole_or_zero(Node node, int high) {
    return value_given(node) ? value_whole(node, 0, high) : 0;
}

bool value_flag(Node node) {
    static const char *const WORDS[] = {"false", "true", "0", "1"};
    if (!value_given(node)) {
        return false;
    }
    const bool is_word = json_is_string(node.value) || json_is_number(node.value);
    const int word = is_word ? text_index(WORDS, COUNT_OF(WORDS), name_key(value_text(node).text).text) : -1;
    return word >= 0 ? word % 2 == 1 : node_bool(node);
}
