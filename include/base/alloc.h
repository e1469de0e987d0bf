/* Allocation that never returns NULL: without memory the program says so and exits with status 1. */
#ifndef PAYDIRT_BASE_ALLOC_H
#define PAYDIRT_BASE_ALLOC_H

#include <stddef.h>

void *alloc_bytes(size_t size);
void *alloc_zeroed(size_t count, size_t size);
void *alloc_resize(void *block, size_t count, size_t size);
/* For an array that grows by this alone, from NULL: room for one more than `count`. */
void *alloc_one_more(void *array, int count, size_t size);
void *alloc_copy(const void *array, size_t count, size_t size);
char *alloc_string(const char *text);

/* Many small blocks that are freed together. An empty arena is NULL. */
typedef struct Arena Arena;
/* The block is zeroed, and aligned for a double or a pointer. */
void *arena_allocate(Arena **arena, size_t size);
void arena_free(Arena **arena);

/* `clean_up`, or NULL for nothing, runs before that message, and must not allocate. */
void alloc_on_failure(void (*clean_up)(void));

#endif
