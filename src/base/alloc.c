#include "base/alloc.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*clean_up_on_failure)(void);

void alloc_on_failure(void (*clean_up)(void)) {
    clean_up_on_failure = clean_up;
}

/* _Exit, so that half a report in the output's buffer is not taken for a result. */
static void *require(void *block) {
    if (block == NULL) {
        if (clean_up_on_failure != NULL) {
            clean_up_on_failure();
        }
        fputs("paydirt: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return block;
}

void *alloc_bytes(size_t size) {
    return alloc_resize(NULL, size, 1);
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

void *alloc_one_more(void *array, int count, size_t size) {
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? alloc_resize(array, (size_t)count * 2 + 1, size) : array;
}

void *alloc_copy(const void *array, size_t count, size_t size) {
    void *copy = alloc_resize(NULL, count, size);
    return count > 0 ? memcpy(copy, array, count * size) : copy;
}

char *alloc_string(const char *text) {
    return require(strdup(text));
}

enum { CHUNK_WORDS = 2048 };

struct Arena {
    Arena *older;
    size_t words_left;
    double words[];
};

void *arena_allocate(Arena **arena, size_t size) {
    const size_t wanted = (size + sizeof(double) - 1) / sizeof(double);
    if (*arena == NULL || (*arena)->words_left < wanted) {
        const size_t words = wanted > CHUNK_WORDS ? wanted : CHUNK_WORDS;
        Arena *chunk = alloc_zeroed(1, sizeof *chunk + words * sizeof(double));
        *chunk = (Arena){*arena, words};
        *arena = chunk;
    }
    (*arena)->words_left -= wanted;
    return &(*arena)->words[(*arena)->words_left];
}

void arena_free(Arena **arena) {
    while (*arena != NULL) {
        Arena *older = (*arena)->older;
        free(*arena);
        *arena = older;
    }
}
