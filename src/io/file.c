#include "io/file.h"

#include "base/alloc.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_CHUNK = 65536, NEW_FILE_MODE = 0666, PRIVATE_FILE_MODE = 0600, NEW_FOLDER_MODE = 0700 };

Path path_printf(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

/* FNV-1a, by words for speed, with a shift that lets high bits reach the low ones. */
uint64_t bytes_hash(uint64_t hash, const void *data, size_t size) {
    hash ^= size + UINT64_C(0xCBF29CE484222325);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ word) * UINT64_C(0x100000001B3);
        hash ^= hash >> 29;
    }
    return hash;
}

static bool fail(Error *error, const char *action, const char *path) {
    return error_set(error, "cannot %s %s: %s", action, path, strerror(errno));
}

static bool refuse_size(const char *path, size_t limit, Error *error) {
    return error_set(error, "%s is larger than the limit of %g MiB", path,
                     (double)limit / (double)MEBIBYTES(1));
}

static bool read_to_end(int file, const char *path, size_t room, size_t limit, Bytes *bytes, Error *error) {
    bytes->data = alloc_resize(NULL, room + 1, 1);
    while (bytes->size <= limit) {
        if (bytes->size == room) {
            room = room > limit / 2 ? limit + 1 : room * 2;
            bytes->data = alloc_resize(bytes->data, room + 1, 1);
        }
        const ssize_t got = read(file, bytes->data + bytes->size, room - bytes->size);
        if (got == 0) {
            bytes->data[bytes->size] = '\0';
            return true;
        }
        if (got < 0 && errno != EINTR) {
            return fail(error, "read", path);
        }
        bytes->size += got > 0 ? (size_t)got : 0;
    }
    return refuse_size(path, limit, error);
}

static bool read_open_file(int file, const char *path, size_t limit, Bytes *bytes, Error *error) {
    struct stat facts;
    if (fstat(file, &facts) != 0 || fcntl(file, F_SETFL, 0) != 0) {
        return fail(error, "read", path);
    }
    if (S_ISDIR(facts.st_mode) || S_ISCHR(facts.st_mode) || S_ISBLK(facts.st_mode)) {
        return error_set(error, "%s is a %s, not a file", path, S_ISDIR(facts.st_mode) ? "folder" : "device");
    }
    if (facts.st_size > (off_t)limit) {
        return refuse_size(path, limit, error);
    }
    const size_t room = facts.st_size > 0 ? (size_t)facts.st_size + 1 : PIPE_CHUNK;
    return read_to_end(file, path, room, limit, bytes, error);
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    /* Without O_NONBLOCK, opening a pipe that has no writer would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return fail(error, "read", path);
    }
    const bool done = read_open_file(file, path, limit, bytes, error);
    close(file);
    if (!done) {
        bytes_free(bytes);
    }
    return done;
}

static bool write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        const ssize_t written = write(file, data, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            data += written;
            size -= (size_t)written;
        }
    }
    return true;
}

static void remove_keeping_errno(const char *path) {
    const int cause = errno;
    unlink(path);
    errno = cause;
}

/* Only root can give a file away, and only root needs to. */
static void give_to(int file, const struct stat *model) {
    if (geteuid() == 0 && model->st_uid != 0) {
        const int ignored = fchown(file, model->st_uid, model->st_gid);
        (void)ignored;
    }
}

void file_give_to_folders_owner(int file, const char *path) {
    char parent[PATH_SIZE];
    struct stat folder;
    file_parent(path, parent);
    if (stat(parent, &folder) == 0) {
        give_to(file, &folder);
    }
}

/* On macOS fsync stops at the drive's cache. Some of its file systems refuse the full one. */
static int sync_fully(int file) {
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return 0;
    }
#endif
    return fsync(file);
}

/* Gives the file the permissions and owner of `model`, if there is one. The cause of a failure is left in
 * errno. */
static bool write_new(const char *path, const char *data, size_t size, const struct stat *model) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          model != NULL ? PRIVATE_FILE_MODE : NEW_FILE_MODE);
    if (file < 0) {
        return false;
    }
    file_give_to_folders_owner(file, path);
    if (model != NULL) {
        (void)fchmod(file, model->st_mode & NEW_FILE_MODE);
        give_to(file, model);
    }
    /* EINVAL: this file system has no way to sync. */
    const bool written = write_all(file, data, size) && (sync_fully(file) == 0 || errno == EINVAL);
    const int cause = errno;
    if (close(file) == 0 && written) {
        return true;
    }
    errno = written ? errno : cause;
    remove_keeping_errno(path);
    return false;
}

/* Makes a new name outlast a power cut. Some file systems cannot, and the file is whole either way. */
static void sync_parent(const char *path) {
    char parent[PATH_SIZE];
    file_parent(path, parent);
    const int folder = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        (void)sync_fully(folder);
        close(folder);
    }
}

bool file_create(const char *path, const char *data, size_t size, Error *error) {
    if (!write_new(path, data, size, NULL)) {
        return errno == EEXIST ? error_set(error, "%s already exists, and was not replaced", path)
                               : fail(error, "write", path);
    }
    sync_parent(path);
    return true;
}

bool file_replace(const char *path, const char *data, size_t size, Error *error) {
    return file_replace_like(path, path, data, size, error);
}

bool file_replace_like(const char *path, const char *model, const char *data, size_t size, Error *error) {
    char temporary[PATH_SIZE + sizeof ".tmp"];
    text_format(temporary, sizeof temporary, "%s.tmp", path);
    unlink(temporary);
    struct stat old;
    if (!write_new(temporary, data, size, stat(model, &old) == 0 ? &old : NULL)) {
        return fail(error, "write", path);
    }
    if (rename(temporary, path) != 0) {
        remove_keeping_errno(temporary);
        return fail(error, "write", path);
    }
    sync_parent(path);
    return true;
}

void file_write_disposable(const char *path, const void *data, size_t size) {
    const int file = file_make_parents(path, &(Error){""})
                         ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC,
                                PRIVATE_FILE_MODE)
                         : -1;
    if (file >= 0) {
        file_give_to_folders_owner(file, path);
        write_all(file, data, size);
        close(file);
    }
}

void file_parent(const char *path, char parent[PATH_SIZE]) {
    const char *slash = strrchr(path, '/');
    if (slash == NULL) {
        text_copy(parent, PATH_SIZE, ".");
    } else {
        text_format(parent, PATH_SIZE, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    }
}

static bool make_folder(const char *path) {
    if (mkdir(path, NEW_FOLDER_MODE) != 0) {
        return errno == EEXIST;
    }
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder >= 0) {
        file_give_to_folders_owner(folder, path);
        close(folder);
    }
    return true;
}

bool file_make_parents(const char *path, Error *error) {
    char folder[PATH_SIZE];
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        text_format(folder, sizeof folder, "%.*s", slash == path ? 1 : (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && !make_folder(folder)) {
            return fail(error, "make the folder", folder);
        }
    }
    return true;
}
