/* UTF-8 text in fixed buffers. */
#ifndef PAYDIRT_BASE_TEXT_H
#define PAYDIRT_BASE_TEXT_H

#include "base/common.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define TEXT_INVALID UINT32_C(0xFFFFFFFF)

/* Reads one character and moves past it. A byte that starts none gives TEXT_INVALID. */
uint32_t text_next(const char **cursor);

/* Replaces control characters, direction overrides and broken UTF-8 with '?', in place. */
void text_sanitize(char *text);

/* These cut what does not fit, never inside a character. */
void text_copy(char *buffer, size_t size, const char *text);
void text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *buffer, size_t size, size_t used, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

/* For a function that takes a format and its arguments: prints them into the buffer from byte `used` on. */
#define PRINT_ARGUMENTS(buffer, size, used, format)      \
    va_list arguments;                                   \
    va_start(arguments, format);                         \
    text_vformat(buffer, size, used, format, arguments); \
    va_end(arguments)

/* A sentence or a few, by value: `text_printf("%d rigs", count).text`. */
typedef struct {
    char text[640];
} Text;

Text text_printf(const char *format, ...) PRINTF_LIKE(1, 2);
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds to a list, with the separator first unless the text is empty. */
void text_add_item(Text *text, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);

/* The index of `name` in `names`, or -1. */
int text_index(const char *const *names, int count, const char *name);

#endif
