#include "io/json_quick.h"

#include <float.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at;
    const size_t *allocated;
    size_t memory_limit;
} Parser;

static json_t *parse_value(Parser *parser, int depth);

static char peek(Parser *parser) {
    while (*parser->at == ' ' || *parser->at == '\n' || *parser->at == '\r' || *parser->at == '\t') {
        parser->at++;
    }
    return *parser->at;
}

static bool take(Parser *parser, char wanted) {
    const bool there = peek(parser) == wanted;
    parser->at += there;
    return there;
}

static json_t *parse_word(Parser *parser, const char *word, json_t *value) {
    if (strncmp(parser->at, word, strlen(word)) != 0) {
        return NULL;
    }
    parser->at += strlen(word);
    return value;
}

/* Escapes are rare, and left to jansson. */
static json_t *parse_string(Parser *parser) {
    const char *quote = parser->at;
    const char *end = quote + 1;
    bool escaped = false;
    for (; *end != '"'; end++) {
        if (*end == '\\') {
            escaped = true;
            end++;
        }
        if ((unsigned char)*end < ' ') {
            return NULL;
        }
    }
    parser->at = end + 1;
    return escaped ? json_loadb(quote, (size_t)(parser->at - quote), JSON_DECODE_ANY, NULL)
                   : json_stringn_nocheck(quote + 1, (size_t)(end - quote - 1));
}

/* Appends them to `*whole`, which may wrap, and returns how many there were. */
static int take_digits(Parser *parser, uint64_t *whole) {
    const char *start = parser->at;
    for (; *parser->at >= '0' && *parser->at <= '9'; parser->at++) {
        *whole = *whole * 10 + (uint64_t)(*parser->at - '0');
    }
    return (int)(parser->at - start);
}

static json_t *parse_number(Parser *parser) {
    const char *start = parser->at;
    const bool negative = take(parser, '-');
    uint64_t whole = 0;
    const int digits = take_digits(parser, &whole);
    const bool has_point = *parser->at == '.';
    parser->at += has_point;
    const int decimals = take_digits(parser, &whole);
    if (digits == 0 || (digits > 1 && start[negative] == '0') || (has_point && decimals == 0)) {
        return NULL;
    }
    if (*parser->at == 'e' || *parser->at == 'E') {
        parser->at += parser->at[1] == '+' || parser->at[1] == '-' ? 2 : 1;
        if (take_digits(parser, &whole) == 0) {
            return NULL;
        }
    } else if (digits + decimals <= DBL_DIG) {
        /* Both are exact, so the quotient is rounded just as strtod would round it. */
        double scale = negative ? -1 : 1;
        for (int i = 0; i < decimals; i++) {
            scale *= 10;
        }
        return json_real((double)whole / scale);
    }
    return json_real(strtod(start, NULL)); /* NULL for infinity */
}

static json_t *parse_array(Parser *parser, int depth) {
    json_t *array = json_array();
    if (take(parser, ']')) {
        return array;
    }
    do {
        if (json_array_append_new(array, parse_value(parser, depth)) != 0) {
            return NULL;
        }
    } while (take(parser, ','));
    return take(parser, ']') ? array : NULL;
}

static json_t *parse_object(Parser *parser, int depth) {
    json_t *object = json_object();
    if (take(parser, '}')) {
        return object;
    }
    do {
        const size_t size = json_object_size(object);
        const char *key = peek(parser) == '"' ? json_string_value(parse_string(parser)) : NULL;
        if (key == NULL || !take(parser, ':') ||
            json_object_set_new_nocheck(object, key, parse_value(parser, depth)) != 0 ||
            json_object_size(object) == size) {
            return NULL; /* the last of these is a repeated key */
        }
    } while (take(parser, ','));
    return take(parser, '}') ? object : NULL;
}

static json_t *parse_value(Parser *parser, int depth) {
    if (*parser->allocated > parser->memory_limit) {
        return NULL;
    }
    switch (peek(parser)) {
    case '{':
        return depth < JSON_MAX_NESTING && take(parser, '{') ? parse_object(parser, depth + 1) : NULL;
    case '[':
        return depth < JSON_MAX_NESTING && take(parser, '[') ? parse_array(parser, depth + 1) : NULL;
    case '"':
        return parse_string(parser);
    case 't':
        return parse_word(parser, "true", json_true());
    case 'f':
        return parse_word(parser, "false", json_false());
    case 'n':
        return parse_word(parser, "null", json_null());
    default:
        return parse_number(parser);
    }
}

json_t *json_quick_parse(const char *text, const size_t *allocated, size_t memory_limit) {
    Parser parser = {text, allocated, memory_limit};
    json_t *root = peek(&parser) == '{' || peek(&parser) == '[' ? parse_value(&parser, 0) : NULL;
    return root != NULL && peek(&parser) == '\0' ? root : NULL;
}
