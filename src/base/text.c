#include "base/text.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool is_continuation(unsigned char byte) {
    return (byte & 0xC0U) == 0x80U;
}

uint32_t text_next(const char **cursor) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    ++*cursor;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) {
        return TEXT_INVALID;
    }
    const int following = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t code = bytes[0] & (0x3FU >> following);
    for (int i = 1; i <= following; i++) {
        if (!is_continuation(bytes[i])) {
            return TEXT_INVALID;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < smallest[following] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return TEXT_INVALID;
    }
    *cursor += following;
    return code;
}

static bool is_unsafe(uint32_t code) {
    return code == TEXT_INVALID || code < 0x20 || (code >= 0x7F && code <= 0x9F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

void text_sanitize(char *text) {
    char *out = text;
    for (const char *cursor = text; *cursor != '\0';) {
        const char *start = cursor;
        if (*cursor >= ' ' && *cursor <= '~') {
            *out++ = *cursor++; /* most text, and this is much quicker */
        } else if (is_unsafe(text_next(&cursor))) {
            *out++ = '?';
        } else {
            memmove(out, start, (size_t)(cursor - start));
            out += cursor - start;
        }
    }
    *out = '\0';
}

static void drop_cut_character(char *buffer) {
    size_t start = strlen(buffer);
    while (start > 0 && is_continuation((unsigned char)buffer[--start])) {
    }
    const char *cursor = buffer + start;
    if (text_next(&cursor) == TEXT_INVALID) {
        buffer[start] = '\0';
    }
}

PRINTF_LIKE(3, 0) static void format_into(char *buffer, size_t size, const char *format, va_list arguments) {
    if (size > 0 && (size_t)vsnprintf(buffer, size, format, arguments) >= size) {
        drop_cut_character(buffer);
    }
}

void text_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_into(buffer, size, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    format_into(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void text_copy(char *buffer, size_t size, const char *text) {
    text_format(buffer, size, "%s", text);
}

int text_index(const char *const *names, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (names[i] != NULL && names[i][0] == name[0] && strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}
