/* The files under assets/content and assets/art, compiled into the binary. */
#ifndef PAYDIRT_IO_ASSETS_H
#define PAYDIRT_IO_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *name; /* below assets/, as "content/ores.json" */
    const char *text; /* ends with a NUL that `size` does not count */
    size_t size;
} Asset;

/* Made by the Makefile. The last row's name is NULL. */
extern const Asset EMBEDDED_ASSETS[];

/* NULL where there is no such file. */
const Asset *asset_find(const char *name);

#endif
