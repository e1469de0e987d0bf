#include "support/seeds.h"

#include "base/common.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void seeds_measure(void (*measure)(uint64_t seed, void *result), void *results, size_t size, int count) {
    const int workers = int_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, count);
    FILE *shared = tmpfile();
    fflush(stdout);
    for (int worker = 0; worker < workers; worker++) {
        if (fork() == 0) {
            bool ok = true;
            for (int seed = worker; seed < count; seed += workers) {
                measure((uint64_t)seed + 1, results);
                ok &= pwrite(fileno(shared), results, size, seed * (off_t)size) > 0;
            }
            _exit(!ok);
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        if (status != 0) {
            exit(1);
        }
    }
    if (fread(results, size, (size_t)count, shared) != (size_t)count) {
        exit(1);
    }
    fclose(shared);
}
