#include "base/alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *require(void *block) {
    if (block == NULL) {
        fputs("paydirt: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *alloc_zeroed(size_t count, size_t size) {
    return require(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *alloc_resize(void *block, size_t count, size_t size) {
    if (size > 0 && count > SIZE_MAX / size) {
        return require(NULL);
    }
    const size_t bytes = count * size;
    return require(realloc(block, bytes > 0 ? bytes : 1));
}

char *alloc_string(const char *text) {
    return require(strdup(text));
}
