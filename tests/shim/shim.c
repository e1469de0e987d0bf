/* Preloaded into the real binary, to move its clocks and fail its writes. See shim.h. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE

#include "shim/shim.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* Declares `real`: the function that this one stands in for. */
#define FIND_REAL(name)                            \
    static __typeof__(&(name)) real;               \
    if (real == NULL) {                            \
        *(void **)&real = dlsym(RTLD_NEXT, #name); \
    }

enum { CLOCK_CHECK_MS = 20 };

static Shim unshared;
static Shim *shim = &unshared;

__attribute__((constructor)) static void map_shared_file(void) {
    const char *path = getenv(SHIM_VARIABLE);
    const int file = path != NULL ? open(path, O_RDWR) : -1;
    if (file >= 0) {
        shim = mmap(NULL, sizeof *shim, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        close(file);
    }
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    FIND_REAL(clock_gettime)
    const int result = real(clock, time);
    const double offset = clock == CLOCK_REALTIME                               ? shim->wall_offset
                          : clock == CLOCK_BOOTTIME || clock == CLOCK_MONOTONIC ? shim->steady_offset
                                                                                : 0;
    const double whole = floor(offset);
    const long nanoseconds = time->tv_nsec + (long)((offset - whole) * 1e9);
    time->tv_sec += (time_t)whole + nanoseconds / 1000000000;
    time->tv_nsec = nanoseconds % 1000000000;
    return result;
}

static bool skip_time(void) {
    const double stride = fmin(shim->seconds_to_skip, shim->skip_stride);
    if (stride > 0) {
        shim->wall_offset = shim->wall_offset + stride;
        shim->steady_offset = shim->steady_offset + stride;
        shim->seconds_to_skip = shim->seconds_to_skip - stride;
    }
    return stride > 0;
}

/* The main loop is the one that waits on more than the keyboard. */
int poll(struct pollfd *files, nfds_t count, int timeout_ms) {
    FIND_REAL(poll)
    if (count < 2 || timeout_ms == 0) {
        return real(files, count, timeout_ms);
    }
    int ready = 0;
    shim->waits++;
    shim->waiting = true;
    while (ready == 0 && timeout_ms != 0) {
        const bool moved = skip_time() || shim->steady_offset != shim->offset_seen;
        const int slice = timeout_ms < 0 || timeout_ms > CLOCK_CHECK_MS ? CLOCK_CHECK_MS : timeout_ms;
        ready = real(files, count, moved ? 0 : slice);
        timeout_ms = moved ? 0 : timeout_ms < 0 ? timeout_ms : timeout_ms - slice;
    }
    if (ready > 0 && files[0].revents != 0 && atomic_exchange(&shim->loses_input, false)) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    shim->waiting = false;
    shim->offset_seen = shim->steady_offset;
    return ready;
}

static bool step_fails(WriteStep step) {
    if (++shim->steps == shim->kill_at_step) {
        raise(SIGKILL);
    }
    if ((shim->failing_steps & (int)step) == 0) {
        return false;
    }
    shim->failures++;
    errno = shim->failure;
    return true;
}

int open(const char *path, int flags, ...) {
    FIND_REAL(open)
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = (flags & O_CREAT) != 0 ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return (flags & O_CREAT) != 0 && step_fails(STEP_OPEN) ? -1 : real(path, flags, mode);
}

int mkdir(const char *path, mode_t mode) {
    FIND_REAL(mkdir)
    return step_fails(STEP_OPEN) ? -1 : real(path, mode);
}

/* Files are written in short pieces, so that a kill can leave half of one. */
ssize_t write(int file, const void *data, size_t size) {
    enum { PIECE = 4096 };
    FIND_REAL(write)
    struct stat facts;
    if (file <= STDERR_FILENO || fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return real(file, data, size);
    }
    return step_fails(STEP_WRITE) ? -1 : real(file, data, size > PIECE ? size / 2 : size);
}

int fsync(int file) {
    FIND_REAL(fsync)
    return step_fails(STEP_SYNC) ? -1 : shim->really_sync ? real(file) : 0;
}

int rename(const char *from, const char *to) {
    FIND_REAL(rename)
    const int result = step_fails(STEP_RENAME) ? -1 : real(from, to);
    shim->renames += result == 0;
    return result;
}

int link(const char *from, const char *to) {
    FIND_REAL(link)
    return step_fails(STEP_RENAME) ? -1 : real(from, to);
}

int unlink(const char *path) {
    FIND_REAL(unlink)
    return step_fails(STEP_REMOVE) ? -1 : real(path);
}
