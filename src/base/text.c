#include "base/text.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

static bool is_continuation(unsigned char byte) {
    return (byte & 0xC0U) == 0x80U;
}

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

Text text_printf(const char *format, ...) {
    Text result;
    va_list arguments;
    va_start(arguments, format);
    format_into(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    format_into(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void text_add(Text *text, const char *format, ...) {
    const size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    format_into(text->text + used, sizeof text->text - used, format, arguments);
    va_end(arguments);
}

void text_add_item(Text *text, const char *separator, const char *format, ...) {
    text_add(text, "%s", text->text[0] != '\0' ? separator : "");
    const size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    format_into(text->text + used, sizeof text->text - used, format, arguments);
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
