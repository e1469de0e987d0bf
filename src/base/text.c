#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

uint32_t text_next(const char **cursor) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &code);
    *cursor += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)code : TEXT_INVALID;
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

void text_vformat(char *buffer, size_t size, size_t used, const char *format, va_list arguments) {
    if (size == 0 || (size_t)vsnprintf(buffer + used, size - used, format, arguments) < size - used) {
        return;
    }
    size_t last = strlen(buffer);
    while (last > 0 && (buffer[--last] & 0xC0) == 0x80) {
    }
    if (text_next(&(const char *){buffer + last}) == TEXT_INVALID) {
        buffer[last] = '\0';
    }
}

void text_format(char *buffer, size_t size, const char *format, ...) {
    PRINT_ARGUMENTS(buffer, size, 0, format);
}

Text text_printf(const char *format, ...) {
    Text result;
    PRINT_ARGUMENTS(result.text, sizeof result.text, 0, format);
    return result;
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    PRINT_ARGUMENTS(buffer, size, strlen(buffer), format);
}

void text_add(Text *text, const char *format, ...) {
    PRINT_ARGUMENTS(text->text, sizeof text->text, strlen(text->text), format);
}

void text_add_item(Text *text, const char *separator, const char *format, ...) {
    text_add(text, "%s", text->text[0] != '\0' ? separator : "");
    PRINT_ARGUMENTS(text->text, sizeof text->text, strlen(text->text), format);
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
