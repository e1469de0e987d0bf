/* Many small blocks of memory that are freed together. An empty arena is NULL. */
#ifndef PAYDIRT_BASE_ARENA_H
#define PAYDIRT_BASE_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

/* The block is zeroed, and aligned for a double or a pointer. */
void *arena_allocate(Arena **arena, size_t size);
void arena_free(Arena **arena);

#endif
