#include "io/file.h"

#include "base/alloc.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_ROOM = 4096, NEW_FILE_MODE = 0666, PRIVATE_FILE_MODE = 0600, NEW_FOLDER_MODE = 0700 };

Path path_printf(const char *format, ...) {
    Path path;
    PRINT_ARGUMENTS(path.text, sizeof path.text, 0, format);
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

static bool read_open_file(int file, const char *path, size_t limit, Bytes *bytes, Error *error) {
    struct stat facts;
    if (fstat(file, &facts) != 0 || fcntl(file, F_SETFL, 0) != 0) {
        return fail(error, "read", path);
    }
    if (S_ISDIR(facts.st_mode) || S_ISCHR(facts.st_mode) || S_ISBLK(facts.st_mode)) {
        return error_set(error, "%s is a %s, not a file", path, S_ISDIR(facts.st_mode) ? "folder" : "device");
    }
    for (size_t room = 0; facts.st_size <= (off_t)limit && bytes->size <= limit;) {
        if (bytes->size == room) {
            room = 2 * room + (size_t)facts.st_size + LEAST_ROOM;
            bytes->data = alloc_resize(bytes->data, room, 1);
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
    return error_set(error, "%s is larger than the limit of %g MiB", path,
                     (double)limit / (double)MEBIBYTES(1));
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
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file, data + done, size - done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static Path parent_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? (Path){"."} : path_printf("%.*s", (int)(slash + 1 - path), path);
}

/* Only root can give a file away, and only root needs to. */
static void give_to(int file, const struct stat *model) {
    if (geteuid() == 0 && model->st_uid != 0) {
        const int ignored = fchown(file, model->st_uid, model->st_gid);
        (void)ignored;
    }
}

void file_give_to_folders_owner(int file, const char *path) {
    struct stat folder;
    if (stat(parent_of(path).text, &folder) == 0) {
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
    int cause = written ? 0 : errno;
    if (close(file) != 0 && written) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(path);
    }
    errno = cause;
    return cause == 0;
}

/* Makes a new name outlast a power cut. Some file systems cannot, and the file is whole either way. */
static void sync_parent(const char *path) {
    const int folder = open(parent_of(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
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

bool file_replace(const char *path, const char *model, const Bytes *text, Error *error) {
    const Path temporary = path_printf("%s.tmp", path);
    unlink(temporary.text);
    struct stat old;
    if (!write_new(temporary.text, text->data, text->size, stat(model, &old) == 0 ? &old : NULL) ||
        rename(temporary.text, path) != 0) {
        fail(error, "write", path);
        unlink(temporary.text);
        return false;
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
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        const Path folder = path_printf("%.*s", int_max(1, (int)(slash - path)), path);
        if (access(folder.text, F_OK) != 0 && !make_folder(folder.text)) {
            return fail(error, "make the folder", folder.text);
        }
    }
    return true;
}
