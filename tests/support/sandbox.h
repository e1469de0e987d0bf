/* A fresh folder for each test: its working folder and HOME, with a clean environment and true clocks.
 * List a test as SANDBOXED(name). Processes that it leaves running are ended. */
#ifndef PAYDIRT_TESTS_SUPPORT_SANDBOX_H
#define PAYDIRT_TESTS_SUPPORT_SANDBOX_H

#include "shim/shim.h"
#include "support/check.h"

#include <sys/types.h>

#define SANDBOXED(test) cmocka_unit_test_setup_teardown(test, sandbox_setup, sandbox_teardown)

/* The sandbox's $PAYDIRT_SAVE. */
#define SAVE "save.json"

int sandbox_setup(void **state);
int sandbox_teardown(void **state);

/* Frees the block when the test ends, and returns it. What the harness returns is freed likewise. */
void *sandbox_keep(void *block);
void sandbox_at_end(void (*release)(void *), void *block);
const char *sandbox_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* These fail the test where they cannot. Writing makes the folders above the file. */
const char *sandbox_read(const char *path);
void sandbox_write(const char *path, const char *text);
void sandbox_write_bytes(const char *path, const void *data, size_t size);
bool sandbox_exists(const char *path);
/* A file, or a folder with all that is in it. */
void sandbox_remove(const char *path);

/* The clocks and faults of every process that the test starts, also of those that are running. */
Shim *sandbox_shim(void);
/* Moves both clocks on: time closed, or asleep. */
void sandbox_pass_time(double seconds);
/* Sets the wall clock alone, in seconds since 1970. */
void sandbox_set_clock(double seconds);
double sandbox_clock(void);
/* `steps` is a set of WriteStep; 0 ends the fault. */
void sandbox_fail_writes(int steps, int error_number);

/* fork, for a child that ends with the test at the latest. */
pid_t sandbox_fork(void);

/* A count for a long test: `quick`, or `full` under `make check FULL=1`. */
int sandbox_size(int quick, int full);

#endif
