#include "io/clock.h"

#include <time.h>
#include <unistd.h>

/* On Linux CLOCK_MONOTONIC stops while the machine sleeps. */
#ifdef CLOCK_BOOTTIME
#define STEADY_CLOCK CLOCK_BOOTTIME
#else
#define STEADY_CLOCK CLOCK_MONOTONIC
#endif

static struct timespec read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return now;
}

static double in_seconds(struct timespec time) {
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double clock_wall(void) {
    return in_seconds(read_clock(CLOCK_REALTIME));
}

double clock_steady(void) {
    return in_seconds(read_clock(STEADY_CLOCK));
}

uint64_t clock_seed(void) {
    const struct timespec now = read_clock(CLOCK_REALTIME);
    return ((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}
