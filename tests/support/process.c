#include "support/process.h"

#include "base/alloc.h"
#include "io/file.h"

#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, KILLED_BY = 128 };

/* The address sanitizer reserves terabytes, so no cap can hold it. */
static void cap_memory(int mebibytes) {
    if (mebibytes > 0 && getenv("ASAN_OPTIONS") == NULL) {
        setrlimit(RLIMIT_AS, &(struct rlimit){MEBIBYTES(mebibytes), MEBIBYTES(mebibytes)});
    }
}

void process_exec(Launch launch) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    size_t count = 0;
    while (launch.words != NULL && launch.words[count] != NULL) {
        count++;
    }
    const char **words = alloc_zeroed(count + 2, sizeof *words);
    words[0] = launch.program != NULL ? launch.program : PAYDIRT_BINARY;
    for (size_t i = 0; i < count; i++) {
        words[i + 1] = launch.words[i];
    }
    for (int i = 0; i < COUNT_OF(signals); i++) {
        signal(signals[i], signals[i] == launch.ignored_signal ? SIG_IGN : SIG_DFL);
    }
    if (!launch.no_shim) {
        setenv("LD_PRELOAD", sandbox_format("%s.so", getenv(SHIM_VARIABLE)), 1);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    cap_memory(launch.memory_mib);
    execvp(words[0], (char *const *)words);
    _exit(CANNOT_RUN);
}

int process_exit_status(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : KILLED_BY + WTERMSIG(wait_status);
}

static void redirect(int target, const char *path, int flags) {
    const int file = open(path, flags, S_IRWXU);
    dup2(file, target);
    close(file);
}

static double children_cpu_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

Run process_run(Launch launch) {
    const char *out = sandbox_format("%s.out", getenv(SHIM_VARIABLE));
    const char *err = sandbox_format("%s.err", getenv(SHIM_VARIABLE));
    const double cpu_before = children_cpu_seconds();
    const pid_t child = sandbox_fork();
    if (child == 0) {
        setsid();
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
        alarm(PATIENCE_SECONDS * 5);
        process_exec(launch);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Run){process_exit_status(status), sandbox_read(out), sandbox_read(err),
                 children_cpu_seconds() - cpu_before};
}

double json_figure(const char *json, const char *key) {
    json_t *root = json_loads(json, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *value = root;
    for (const char *step = key; *step != '\0'; step += *step == '.') {
        const int length = (int)strcspn(step, ".");
        value = json_object_get(value, sandbox_format("%.*s", length, step));
        step += length;
    }
    const double figure = json_is_number(value) ? json_number_value(value) : NAN;
    json_decref(root);
    if (isnan(figure)) {
        fail_msg("no number \"%s\" in:\n%.2000s", key, json);
    }
    return figure;
}

double process_status(const char *key) {
    const Run run = PAYDIRT("status", "--json");
    assert_run(run, 0, "");
    return json_figure(run.out, key);
}
