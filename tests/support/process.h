/* The real binary without a terminal, inside a sandbox. */
#ifndef PAYDIRT_TESTS_SUPPORT_PROCESS_H
#define PAYDIRT_TESTS_SUPPORT_PROCESS_H

#include "support/sandbox.h"

/* No wait in a test is longer than this. It is only ever reached by a test that fails. */
enum { PATIENCE_SECONDS = 60 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const char *program;      /* looked for in PATH; NULL for the game */
    const char *const *words; /* the arguments, ending with NULL; or NULL */
    int memory_mib;           /* a cap on address space, but under the sanitizers; 0 for none */
    int ignored_signal;       /* as nohup ignores SIGHUP; 0 for none */
    bool no_shim;             /* for measuring */
} Launch;

typedef struct {
    int status; /* as a shell gives it: 128 + the signal, for one that was killed */
    const char *out;
    const char *err;
    double cpu_seconds;
} Run;

/* Runs it to its end: PAYDIRT("mine", "50").out. */
Run process_run(Launch launch);
#define PAYDIRT(...) process_run((Launch){.words = WORDS(__VA_ARGS__)})

/* A number from `paydirt status --json`. `key` is "money", or "ores.iron". */
double process_status(const char *key);
/* The same from any JSON object. */
double json_figure(const char *json, const char *key);

/* For a child of sandbox_fork. It does not return. */
void process_exec(Launch launch);
/* From waitpid's status to a shell's. */
int process_exit_status(int wait_status);

static inline void check_run(Run run, int status, const char *part, const char *file, int line) {
    if (run.status != status) {
        print_error("exit status %d, not %d:\n%s%s", run.status, status, run.out, run.err);
        _fail(file, line);
    }
    check_contains(status == 0 ? run.out : run.err, part, file, line);
}

/* It ended with this status, and `part` is in its output (for 0) or in its errors. */
#define assert_run(run, status, part) check_run(run, status, part, __FILE__, __LINE__)

#endif
