/* Allocation that never returns NULL: without memory the program says so and aborts. */
#ifndef PAYDIRT_BASE_ALLOC_H
#define PAYDIRT_BASE_ALLOC_H

#include <stddef.h>

void *alloc_zeroed(size_t count, size_t size);
void *alloc_resize(void *block, size_t count, size_t size);
char *alloc_string(const char *text);

#endif
