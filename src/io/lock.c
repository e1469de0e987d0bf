#include "io/lock.h"

#include "base/text.h"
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

static LockResult refuse(const char *save, pid_t holder, Error *error) {
    error_set(error, "%s is locked: another Paydirt is already running with it (process %ld)", save,
              (long)holder);
    return LOCK_TAKEN_BY_ANOTHER;
}

/* For a lock file that may be read but not written. */
static bool find_holder(const char *path, pid_t *holder) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const bool held = fcntl(file, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    close(file);
    *holder = whole.l_pid;
    return held;
}

LockResult lock_hold(Lock *lock, const char *save, Error *error) {
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s.lock", save);
    if (lock->held && is_still_at(lock, path)) {
        return LOCK_HELD;
    }
    lock_release(lock);
    if (!file_make_parents(path, error)) {
        return LOCK_UNWRITABLE;
    }
    int file = create(path);
    if (file < 0 && errno == EACCES) {
        /* Another user's, such as root's: it is replaced unless it is in use. */
        pid_t holder = 0;
        if (find_holder(path, &holder)) {
            return refuse(save, holder, error);
        }
        unlink(path);
        file = create(path);
    }
    if (file < 0) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        return LOCK_UNWRITABLE;
    }
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    /* Any other failure is a file system without locks, where a save is still better than none. */
    if (fcntl(file, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN)) {
        fcntl(file, F_GETLK, &whole);
        close(file);
        return refuse(save, whole.l_pid, error);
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
