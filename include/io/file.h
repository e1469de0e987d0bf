/* Whole files. Every error names the file and the cause. */
#ifndef PAYDIRT_IO_FILE_H
#define PAYDIRT_IO_FILE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_printf(const char *format, ...) PRINTF_LIKE(1, 2);

typedef struct {
    char *data; /* ends with a NUL that `size` does not count */
    size_t size;
} Bytes;

void bytes_free(Bytes *bytes);
/* Tells contents apart, but is no defence against forgery. `hash` is 0, or that of what came before. */
uint64_t bytes_hash(uint64_t hash, const void *data, size_t size);

/* Reads a file or a pipe of at most `limit` bytes. Folders and devices are refused at once. */
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);

/* Writes a new file. Fails where anything of that name exists, and leaves no half-written file. */
bool file_create(const char *path, const char *data, size_t size, Error *error);

/* Writes `<path>.tmp`, syncs it and renames it, so that `path` is always whole: the old or the new.
 * It gets the permissions and owner of the file at `model`. The caller sees to it that there is one writer.
 */
bool file_replace(const char *path, const char *model, const Bytes *text, Error *error);
/* For a cache: private, unsynced, and silent about failure. Its reader must check that it is whole. */
void file_write_disposable(const char *path, const void *data, size_t size);

/* Under root, gives a new file to the owner of its folder, whom one run with sudo would otherwise lock out.
 * All that is written here gets this. */
void file_give_to_folders_owner(int file, const char *path);

/* Makes the folder that `path` lies in, and those above it, for their owner alone as XDG asks. */
bool file_make_parents(const char *path, Error *error);

#endif
