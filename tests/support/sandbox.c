#include "support/sandbox.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/clock.h"
#include "io/file.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    void (*release)(void *);
    void *block;
} Kept;

static struct {
    char folder[PATH_SIZE]; /* holds the shim's file, and "home" */
    Shim *shim;
    Kept *blocks;
    size_t block_count;
    pid_t *children;
    size_t child_count;
} sandbox;

static void share_shim(void) {
    const char *path = sandbox_format("%s/shim", sandbox.folder);
    const int file = open(path, O_RDWR | O_CREAT, S_IRWXU);
    assert_true(file >= 0 && ftruncate(file, sizeof(Shim)) == 0);
    sandbox.shim = mmap(NULL, sizeof(Shim), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    setenv(SHIM_VARIABLE, path, 1);
    /* LD_PRELOAD cannot name a path with spaces, which the checkout's may have. */
    assert_int_equal(symlink(PAYDIRT_SHIM, sandbox_format("%s.so", path)), 0);
}

int sandbox_setup(void **state) {
    static const char *const cleared[] = {"XDG_DATA_HOME", "NO_COLOR", "COLORTERM", "COLORFGBG",
                                          "LINES",         "COLUMNS",  "LC_ALL",    "LC_CTYPE",
                                          "TMUX",          "STY",      "TZ",        "ESCDELAY"};
    (void)state;
    const char *scratch = getenv("TMPDIR");
    text_format(sandbox.folder, PATH_SIZE, "%s/paydirt-test-XXXXXX", scratch != NULL ? scratch : "/tmp");
    assert_non_null(mkdtemp(sandbox.folder));
    const char *home = sandbox_format("%s/home", sandbox.folder);
    assert_true(mkdir(home, S_IRWXU) == 0 && chdir(home) == 0);
    for (int i = 0; i < COUNT_OF(cleared); i++) {
        unsetenv(cleared[i]);
    }
    setenv("HOME", home, 1);
    setenv("PAYDIRT_SAVE", sandbox_format("%s/" SAVE, home), 1);
    setenv("XDG_CACHE_HOME", sandbox_format("%s/cache", sandbox.folder), 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    share_shim();
    return 0;
}

int sandbox_teardown(void **state) {
    (void)state;
    for (size_t i = 0; i < sandbox.child_count; i++) {
        /* Only an id that has not been waited for is still ours. */
        if (waitpid(sandbox.children[i], NULL, WNOHANG) == 0) {
            kill(sandbox.children[i], SIGKILL);
            waitpid(sandbox.children[i], NULL, 0);
        }
    }
    munmap(sandbox.shim, sizeof(Shim));
    const int result = chdir("/");
    sandbox_remove(sandbox.folder);
    for (size_t i = 0; i < sandbox.block_count; i++) {
        sandbox.blocks[i].release(sandbox.blocks[i].block);
    }
    free(sandbox.blocks);
    free(sandbox.children);
    memset(&sandbox, 0, sizeof sandbox);
    return result;
}

void sandbox_at_end(void (*release)(void *), void *block) {
    sandbox.blocks = alloc_resize(sandbox.blocks, sandbox.block_count + 1, sizeof(Kept));
    sandbox.blocks[sandbox.block_count++] = (Kept){release, block};
}

void *sandbox_keep(void *block) {
    sandbox_at_end(free, block);
    return block;
}

const char *sandbox_format(const char *format, ...) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fclose(stream);
    return sandbox_keep(text);
}

const char *sandbox_read(const char *path) {
    Bytes bytes;
    Error error;
    if (!file_read(path, MEBIBYTES(256), &bytes, &error)) {
        fail_msg("%s", error.message);
    }
    return sandbox_keep(bytes.data);
}

void sandbox_write(const char *path, const char *text) {
    sandbox_write_bytes(path, text, strlen(text));
}

void sandbox_write_bytes(const char *path, const void *data, size_t size) {
    Error error;
    assert_true(file_make_parents(path, &error));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fwrite(data, 1, size, file) == size);
    assert_true(fclose(file) == 0);
}

bool sandbox_exists(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

void sandbox_remove(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

Shim *sandbox_shim(void) {
    return sandbox.shim;
}

void sandbox_pass_time(double seconds) {
    sandbox.shim->wall_offset = sandbox.shim->wall_offset + seconds;
    sandbox.shim->steady_offset = sandbox.shim->steady_offset + seconds;
}

void sandbox_set_clock(double seconds) {
    sandbox.shim->wall_offset = seconds - clock_wall();
}

double sandbox_clock(void) {
    return clock_wall() + sandbox.shim->wall_offset;
}

void sandbox_fail_writes(int steps, int error_number) {
    sandbox.shim->failure = error_number;
    sandbox.shim->failing_steps = steps;
}

pid_t sandbox_fork(void) {
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0) {
        sandbox.children = alloc_resize(sandbox.children, sandbox.child_count + 1, sizeof child);
        sandbox.children[sandbox.child_count++] = child;
    }
    return child;
}

int sandbox_size(int quick, int full) {
    const char *wanted = getenv("FULL");
    return wanted != NULL && strcmp(wanted, "1") == 0 ? full : quick;
}
