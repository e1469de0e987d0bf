#include "base/arena.h"

#include "base/alloc.h"

#include <stdlib.h>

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
