#include "io/lock.h"

#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_MODE = 0666 };

static bool is_still_at(const Lock *lock, const char *path) {
    struct stat held;
    struct stat named;
    return fstat(lock->file, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

static int create(const char *path) {
    const int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, LOCK_MODE);
    if (file >= 0) {
        file_give_to_folders_owner(file, path);
    }
    return file >= 0 || errno != EEXIST ? file : open(path, O_RDWR | O_CLOEXEC);
}

/* Closes the file, which need not be writable. The error is for where another process holds its lock. */
static bool is_taken(int file, const char *save, Error *error) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const bool taken = fcntl(file, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    close(file);
    error_set(error, "%s is locked: another Paydirt is already running with it (process %ld)", save,
              (long)whole.l_pid);
    return taken;
}

LockResult lock_hold(Lock *lock, const char *save, Error *error) {
    const Path path = path_printf("%s.lock", save);
    if (lock->held && is_still_at(lock, path.text)) {
        return LOCK_HELD;
    }
    lock_release(lock);
    if (!file_make_parents(path.text, error)) {
        return LOCK_UNWRITABLE;
    }
    int file = create(path.text);
    if (file < 0 && errno == EACCES) {
        /* Another user's, such as root's: it is replaced unless it is in use. */
        file = open(path.text, O_RDONLY | O_CLOEXEC);
        if (file >= 0 && is_taken(file, save, error)) {
            return LOCK_TAKEN_BY_ANOTHER;
        }
        unlink(path.text);
        file = create(path.text);
    }
    if (file < 0) {
        error_set(error, "cannot write %s: %s", path.text, strerror(errno));
        return LOCK_UNWRITABLE;
    }
    const struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    /* Any other failure is a file system without locks, where a save is still better than none. */
    if (fcntl(file, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN)) {
        is_taken(file, save, error);
        return LOCK_TAKEN_BY_ANOTHER;
    }
    *lock = (Lock){true, file};
    return LOCK_HELD;
}

void lock_release(Lock *lock) {
    if (lock->held) {
        close(lock->file);
    }
    lock->held = false;
}
